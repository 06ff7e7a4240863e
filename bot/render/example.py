"""The picture that teaches the game: one move on a corner of a board, and how to type it."""

from functools import lru_cache

from bot.render.canvas import Box, Canvas, to_png
from bot.render.layout import box_of, ground_of, variety_of
from bot.render.palette import CREAM, MINT, MUTED, NIGHT, PLAYED, SKY, STRIPE, Colour
from bot.render.shapes import apple
from engine import COLUMNS, ROWS, Board, Move
from engine.board import TARGET
from engine.notation import column_letter, working

_CORNER = ("586975", "978626", "759118", "897659")
EXAMPLE_BOARD = Board.from_line(
    "".join(row.ljust(COLUMNS, ".") for row in _CORNER).ljust(ROWS * COLUMNS, ".")
)
# Four different numbers, so that each can be traced from its label to the command.
EXAMPLE_MOVE = Move(2, 4, 3, 5)

_CELL = 96
_ORIGIN = (216, 124)
_GRID = box_of(Move(1, 1, len(_CORNER), len(_CORNER[0])), _ORIGIN, _CELL)
_WIDTH, _HEIGHT = 820, 800
_SUM = f"{working(EXAMPLE_BOARD, EXAMPLE_MOVE)} = {TARGET}"


@lru_cache(maxsize=4)
def draw_example(*, row_label: str, column_label: str) -> bytes:
    """A PNG of `EXAMPLE_MOVE` on the top left of `EXAMPLE_BOARD`."""
    canvas = Canvas(_WIDTH, _HEIGHT)
    _paint_labels(canvas, row_label, column_label)
    _paint_apples(canvas, _ORIGIN, range(1, len(_CORNER) + 1))
    canvas.text((_WIDTH / 2, _GRID.bottom + 62), _SUM, 60, CREAM)
    _paint_commands(canvas, row_label, column_label)
    return to_png(canvas.finish())


@lru_cache(maxsize=1)
def draw_rule() -> bytes:
    """A low PNG of only the move's rows, for those who drag and so need no coordinates."""
    canvas = Canvas(_WIDTH, 330)
    # The first row lies above the picture.
    origin = (_WIDTH - _GRID.width) // 2, 28 - _CELL
    _paint_apples(canvas, origin, range(EXAMPLE_MOVE.r1, EXAMPLE_MOVE.r2 + 1))
    canvas.text((_WIDTH / 2, 278), _SUM, 60, CREAM)
    return to_png(canvas.finish())


def _paint_labels(canvas: Canvas, row_label: str, column_label: str) -> None:
    for column in range(1, len(_CORNER[0]) + 1):
        stripe = box_of(Move(1, column, len(_CORNER), column), _ORIGIN, _CELL)._replace(top=14)
        canvas.box(stripe, ground_of(column), radius=18)
        x, _ = stripe.centre
        _label(canvas, x, 46, str(column), SKY, lit=column in (EXAMPLE_MOVE.c1, EXAMPLE_MOVE.c2))
        canvas.text((x, 96), column_letter(column), 38, SKY)
    canvas.text((_GRID.left + 8, 46), f"{column_label} →", 38, SKY, "right", room=_GRID.left - 8)

    for row in range(1, len(_CORNER) + 1):
        _, y = box_of(Move(row, 1, row, 1), _ORIGIN, _CELL).centre
        lit = row in (EXAMPLE_MOVE.r1, EXAMPLE_MOVE.r2)
        _label(canvas, _GRID.left - 38, y + 4, str(row), MINT, lit=lit)
    x, y = _GRID.left - 132, _GRID.centre[1]
    canvas.text((x, y - 20), row_label, 38, MINT, room=124)
    canvas.text((x, y + 28), "↓", 38, MINT)


def _label(canvas: Canvas, x: float, y: float, text: str, colour: Colour, lit: bool) -> None:
    if lit:
        canvas.disc((x, y), 27, colour)
    canvas.text((x, y), text, 38, NIGHT if lit else colour)


def _paint_apples(canvas: Canvas, origin: tuple[int, int], rows: range) -> None:
    chosen = box_of(EXAMPLE_MOVE, origin, _CELL).grown(3)
    canvas.box(chosen, PLAYED.ground, radius=18)
    for row in rows:
        for column, digit in enumerate(_CORNER[row - 1], 1):
            centre = box_of(Move(row, column, row, column), origin, _CELL).centre
            apple(canvas, centre, _CELL - 14, variety_of(column), digit)
    canvas.frame(chosen, PLAYED.line, radius=18, width=7)
    for corner in ((chosen.left + 6, chosen.top + 6), (chosen.right - 6, chosen.bottom - 6)):
        canvas.disc(corner, 13, CREAM)


def _paint_commands(canvas: Canvas, row_label: str, column_label: str) -> None:
    panel = Box(20, _HEIGHT - 172, _WIDTH - 20, _HEIGHT - 20)
    canvas.box(panel, STRIPE, radius=22)
    y = panel.top + 54
    canvas.text((panel.left + 26, y), "/move", 46, CREAM, "left")
    kinds = [(row_label, MINT), (column_label, SKY)] * 2
    for x, number, (label, colour) in zip((290, 410, 580, 700), EXAMPLE_MOVE, kinds, strict=True):
        _label(canvas, x, y, str(number), colour, lit=True)
        canvas.text((x, y + 58), label, 32, colour, room=124)
    canvas.text((495, y), "→", 38, MUTED)
