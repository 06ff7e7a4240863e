"""What a move looks like."""

from enum import StrEnum

from engine.board import COLUMNS, Board
from engine.moves import Move


class Shape(StrEnum):
    """These are stored, so they never change."""

    TOUCHING = "touching"
    # Two apples in one row or column, with cleared cells between them.
    GAP = "gap"
    # Three or more in one row or column.
    LINE = "line"
    # Any move that spans several rows and several columns.
    BLOCK = "block"


def shape_of(board: Board, move: Move) -> Shape:
    """The move must be a tight rectangle."""
    r1, c1, r2, c2 = move
    if r1 != r2 and c1 != c2:
        return Shape.BLOCK
    first, last = (r1 - 1) * COLUMNS + c1 - 1, (r2 - 1) * COLUMNS + c2 - 1
    step = 1 if r1 == r2 else COLUMNS
    between = board.digits[first + step : last : step]
    if not between:
        return Shape.TOUCHING
    return Shape.LINE if any(between) else Shape.GAP
