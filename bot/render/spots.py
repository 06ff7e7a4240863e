"""One or two spots of a board, as large as a phone can show them."""

from collections.abc import Sequence
from functools import partial

from bot.render.canvas import Box, Canvas, Point, to_png
from bot.render.layout import box_of, ground_of, variety_of
from bot.render.marks import Mark, Spot
from bot.render.palette import CREAM, INK, MINT, NIGHT, PLAYED, SKY, SUGGESTED, Variety, blend
from bot.render.shapes import apple
from engine import Move
from engine.notation import column_letter

# Three times the width that Discord gives a picture on a phone.
_WIDTH = 990
_MOST_HEIGHT, _MOST_CELL = 1250, 130
_CAPTION, _LETTERS, _NUMBERS, _GAP, _LEGEND = 76, 50, 56, 22, 70
_STYLES = {Mark.WORSE: PLAYED, Mark.BETTER: SUGGESTED, Mark.NEXT: SUGGESTED}
_DIMMING = 0.55
_DASH = 16


def draw_spots(spots: Sequence[Spot], *, stranded_label: str, next_label: str) -> bytes:
    """A PNG of the spots, side by side or one above the other, whichever makes them larger."""
    rows, columns = max(len(s.rows) for s in spots), max(len(s.columns) for s in spots)

    def cell_size(across: int) -> int:
        wide = (_WIDTH // across - _NUMBERS - _GAP) // columns
        tall = (_MOST_HEIGHT * across // len(spots) - _CAPTION - _LETTERS - _GAP) // rows
        return min(wide, tall, _MOST_CELL)

    # Side by side is the easier to compare, so it may be a little smaller.
    across = len(spots) if cell_size(len(spots)) >= 0.7 * cell_size(1) else 1
    cell, width = cell_size(across), _WIDTH // across
    height = _CAPTION + _LETTERS + rows * cell + _GAP
    has_stranded = any(spot.stranded for spot in spots)
    has_next = any(mark is Mark.NEXT for spot in spots for mark, _ in spot.marks)
    bottom = height * len(spots) // across
    canvas = Canvas(_WIDTH, bottom + _LEGEND * (has_stranded or has_next))

    for index, spot in enumerate(spots):
        down, along = divmod(index, across)
        panel = Box(along * width, down * height, (along + 1) * width, (down + 1) * height)
        _paint_spot(canvas, spot, panel, cell)

    y, room = bottom + _LEGEND // 2 - 6, _WIDTH // 2 - 100
    if has_stranded:
        _paint_cross(canvas, (52, y), 22)
        canvas.text((90, y), stranded_label, 38, CREAM, "left", room)
    if has_next:
        left = _WIDTH // 2 + 26
        _paint_dashes(canvas, Box(left, y - 20, left + 48, y + 20))
        canvas.text((left + 66, y), next_label, 38, CREAM, "left", room)
    return to_png(canvas.finish())


def _paint_spot(canvas: Canvas, spot: Spot, panel: Box, cell: int) -> None:
    left = panel.left + (panel.width - len(spot.columns) * cell + _NUMBERS - _GAP) // 2
    top = panel.top + _CAPTION + _LETTERS
    origin = left - (spot.window.c1 - 1) * cell, top - (spot.window.r1 - 1) * cell
    box = partial(box_of, origin=origin, cell=cell)

    colour = _STYLES[spot.marks[0][0]].line
    at = (panel.centre[0], panel.top + _CAPTION / 2 + 4)
    canvas.text(at, spot.caption, 46, colour, room=panel.width - _GAP)
    for column in spot.columns:
        stripe = box(spot.window._replace(c1=column, c2=column))._replace(top=top - _LETTERS)
        canvas.box(stripe, ground_of(column), radius=12)
        canvas.text((stripe.centre[0], top - _LETTERS / 2), column_letter(column), 38, SKY)
    for row in spot.rows:
        _, y = box(spot.window._replace(r1=row, r2=row)).centre
        canvas.text((left - _NUMBERS / 2, y), str(row), 38, MINT)

    solid = [(_STYLES[mark], box(move)) for mark, move in spot.marks if mark is not Mark.NEXT]
    for style, cells in solid:
        canvas.box(cells, style.ground, radius=14)
    for row in spot.rows:
        for column in spot.columns:
            if digit := spot.board.cells[row - 1, column - 1]:
                variety = variety_of(column)
                if not spot.is_marked(row, column):
                    variety = Variety(*(blend(part, NIGHT, _DIMMING) for part in variety))
                centre = box(Move(row, column, row, column)).centre
                apple(canvas, centre, cell * 0.84, variety, str(digit))
    for style, cells in solid:
        canvas.frame(cells.grown(2), style.line, radius=14, width=7)
    for mark, move in spot.marks:
        if mark is Mark.NEXT:
            _paint_dashes(canvas, box(move).grown(-5))
    for row, column, _ in spot.stranded:
        cells, radius = box(Move(row, column, row, column)), max(cell * 0.19, 15)
        # On a small cell the cross reaches past the corner, or it would hide the digit.
        inset = min(radius, cell * 0.3 - radius * 0.6)
        _paint_cross(canvas, (cells.right - inset, cells.top + inset), radius)


def _paint_cross(canvas: Canvas, centre: Point, radius: float) -> None:
    x, y = centre
    canvas.disc(centre, radius + 3, NIGHT)
    canvas.disc(centre, radius, CREAM)
    reach = radius * 0.42
    for slope in (-reach, reach):
        canvas.line([(x - reach, y - slope), (x + reach, y + slope)], INK, radius * 0.3)


def _paint_dashes(canvas: Canvas, box: Box) -> None:
    for x in range(box.left, box.right, 2 * _DASH):
        for y in (box.top, box.bottom):
            canvas.line([(x, y), (min(x + _DASH, box.right), y)], CREAM, 6)
    for y in range(box.top, box.bottom, 2 * _DASH):
        for x in (box.left, box.right):
            canvas.line([(x, y), (x, min(y + _DASH, box.bottom))], CREAM, 6)
