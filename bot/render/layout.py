"""Where each cell and label of a board lies, and how each part is painted."""

from dataclasses import dataclass

from bot.render.canvas import Box, Canvas, Point
from bot.render.heading import HEADING_HEIGHT
from bot.render.palette import FAINT, GOLDEN, MINT, NIGHT, RED, SKY, STRIPE, Colour, Variety
from engine import COLUMNS, ROWS, Move
from engine.notation import cell_name, column_letter

CELL = 56
OUTLINE_REACH = 3  # how far a move's outline lies outside its cells
_GUTTER = 42
_DOUBLE_GUTTER = 62


@dataclass(frozen=True, slots=True)
class Layout:
    """In portrait the grid is transposed: columns A to Q run down the picture."""

    portrait: bool

    @property
    def grid(self) -> Box:
        across, down = (ROWS, COLUMNS) if self.portrait else (COLUMNS, ROWS)
        top = HEADING_HEIGHT + (_GUTTER if self.portrait else _DOUBLE_GUTTER)
        return Box(_GUTTER, top, _GUTTER + across * CELL, top + down * CELL)

    @property
    def size(self) -> tuple[int, int]:
        grid = self.grid
        return grid.right + grid.left, grid.bottom + grid.top - HEADING_HEIGHT + 6

    def box(self, move: Move) -> Box:
        transposed = Move(move.c1, move.r1, move.c2, move.r2)
        return box_of(transposed if self.portrait else move, self.grid[:2], CELL)

    def cell(self, row: int, column: int) -> Box:
        return self.box(Move(row, column, row, column))


def box_of(move: Move, origin: tuple[int, int], cell: int) -> Box:
    """Where a move lies, if the board's top left corner is at `origin`."""
    rows, columns = move.area
    x, y = origin
    left, right = x + columns.start * cell, x + columns.stop * cell
    return Box(left, y + rows.start * cell, right, y + rows.stop * cell)


def ground_of(column: int) -> Colour:
    return NIGHT if column % 2 else STRIPE


def variety_of(column: int) -> Variety:
    return RED if column % 2 else GOLDEN


def paint_surround(canvas: Canvas, layout: Layout) -> None:
    """Paint the columns' stripes, and the labels on all four sides: columns blue, rows green."""
    labels: list[tuple[Point, Point]]
    places: list[Point]
    for column in range(1, COLUMNS + 1):
        box = layout.box(Move(1, column, ROWS, column))
        x, y = box.centre
        if layout.portrait:
            stripe = box._replace(left=2, right=canvas.width - 2)
            sides = (box.left - 21, box.right + 21)
            labels = [((side, y - 12), (side, y + 14)) for side in sides]
        else:
            stripe = box._replace(top=HEADING_HEIGHT, bottom=box.bottom + _DOUBLE_GUTTER)
            labels = [((x, box.top - 18), (x, box.top - 46))]
            labels += [((x, box.bottom + 18), (x, box.bottom + 46))]
        canvas.box(stripe, ground_of(column), radius=12)
        for letter_at, number_at in labels:
            canvas.text(letter_at, column_letter(column), 27 if layout.portrait else 31, SKY)
            canvas.text(number_at, str(column), 21 if layout.portrait else 26, SKY)

    for row in range(1, ROWS + 1):
        box = layout.box(Move(row, 1, row, COLUMNS))
        x, y = box.centre
        if layout.portrait:
            places = [(x, box.top - 20), (x, box.bottom + 22)]
        else:
            places = [(box.left - 21, y + 3), (box.right + 21, y + 3)]
        for place in places:
            canvas.text(place, str(row), 31, MINT, room=_GUTTER - 7)


def paint_name(canvas: Canvas, centre: Point, row: int, column: int, colour: Colour) -> None:
    x, y = centre
    canvas.text((x, y + 3), cell_name(row, column), 25, colour, room=CELL - 8)


def paint_dot(canvas: Canvas, centre: Point) -> None:
    x, y = map(round, centre)
    canvas.box(Box(x - 4, y - 1, x + 4, y + 7), FAINT, radius=4)


def paint_outline(canvas: Canvas, cells: Box, colour: Colour) -> None:
    canvas.frame(cells.grown(OUTLINE_REACH), colour, radius=11, width=5)
