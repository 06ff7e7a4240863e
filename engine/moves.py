"""Checking one move, and finding them all."""

import re
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.board import CELLS, COLUMNS, ROWS, TARGET, Board
from engine.errors import IllegalMoveError, NoApplesError, OffBoardError, WrongSumError
from engine.messages import Code

# Every span of rows and of columns, as half-open ranges.
TOPS, BOTTOMS = np.triu_indices(ROWS + 1, k=1)
LEFTS, RIGHTS = np.triu_indices(COLUMNS + 1, k=1)
# Two apples that make ten, with only gaps between them.
_PAIR = re.compile(b"|".join(rb"\x%02x\x00*\x%02x" % (n, TARGET - n) for n in range(1, TARGET)))
_MOST_DIGITS_SPELLED_OUT = 12


class Move(NamedTuple):
    """Two opposite corners of a rectangle. Rows and columns count from 1."""

    r1: int
    c1: int
    r2: int
    c2: int

    @property
    def area(self) -> tuple[slice, slice]:
        """The rectangle as an index into `Board.cells`."""
        top, bottom = sorted((self.r1, self.r2))
        left, right = sorted((self.c1, self.c2))
        return slice(top - 1, bottom), slice(left - 1, right)


def clear(digits: bytearray, move: Move) -> Move:
    """Take the move's apples out of a board's digits, and return its tight rectangle.

    An illegal move takes none, and raises the `IllegalMoveError` that says why.
    """
    r1, c1, r2, c2 = move
    for row, column in (r1, c1), (r2, c2):
        if not 1 <= row <= ROWS:
            raise OffBoardError.of(Code.ROW_OFF_BOARD, value=row, last=ROWS)
        if not 1 <= column <= COLUMNS:
            raise OffBoardError.of(Code.COLUMN_OFF_BOARD, value=column, last=COLUMNS)

    # Plain loops, as a game's every move comes through here again at each new one.
    top, bottom = (r1, r2) if r1 < r2 else (r2, r1)
    left, right = (c1, c2) if c1 < c2 else (c2, c1)
    places, columns, total = [], [], 0
    for row_start in range((top - 1) * COLUMNS, bottom * COLUMNS, COLUMNS):
        for column in range(left, right + 1):
            if digit := digits[place := row_start + column - 1]:
                places.append(place)
                columns.append(column)
                total += digit
    if total != TARGET:
        raise _not_ten([digits[place] for place in places])
    for place in places:
        digits[place] = 0
    return Move(places[0] // COLUMNS + 1, min(columns), places[-1] // COLUMNS + 1, max(columns))


def _not_ten(apples: list[int]) -> IllegalMoveError:
    if not apples:
        return NoApplesError.of(Code.NO_APPLES)
    if len(apples) == 1 or len(apples) > _MOST_DIGITS_SPELLED_OUT:
        return WrongSumError.of(Code.WRONG_SUM_OF_APPLES, total=sum(apples), count=len(apples))
    return WrongSumError.of(Code.WRONG_SUM, total=sum(apples), working=" + ".join(map(str, apples)))


def cleared(board: Board, move: Move) -> Board:
    """The board without the rectangle's apples. The caller has checked the move."""
    digits = bytearray(board.digits)
    rows, columns = move.area
    for start in range(rows.start * COLUMNS, rows.stop * COLUMNS, COLUMNS):
        digits[start + columns.start : start + columns.stop] = bytes(columns.stop - columns.start)
    return Board(bytes(digits))


def legal_moves(board: Board) -> list[Move]:
    """Every move once, as its tight rectangle, sorted by (r1, c1, r2, c2)."""
    sums = _corner_sums(board)
    row_spans, column_spans = np.nonzero(_rectangle_sums(sums) == TARGET)
    top, bottom = TOPS[row_spans], BOTTOMS[row_spans]
    left, right = LEFTS[column_spans], RIGHTS[column_spans]

    # A rectangle is tight when dropping any one edge would lose an apple.
    t = np.stack((top + 1, top, top, top))
    b = np.stack((bottom, bottom - 1, bottom, bottom))
    l = np.stack((left, left, left + 1, left))  # noqa: E741
    r = np.stack((right, right, right, right - 1))
    tight = (sums[b, r] - sums[t, r] - sums[b, l] + sums[t, l] < TARGET).all(axis=0)

    corners = np.column_stack((top + 1, left + 1, bottom, right))[tight]
    return sorted(map(Move._make, corners.tolist()))


def has_move(board: Board) -> bool:
    # Asked after every move, and until late in a game some row or column holds a pair.
    rows = (board.digits[start : start + COLUMNS] for start in range(0, CELLS, COLUMNS))
    columns = (board.digits[start::COLUMNS] for start in range(COLUMNS))
    if any(_PAIR.search(line) for line in chain(rows, columns)):
        return True
    return bool((_rectangle_sums(_corner_sums(board)) == TARGET).any())


def _corner_sums(board: Board) -> NDArray[np.int16]:
    """A summed-area table: `[r, c]` is the total of the first r rows' first c columns."""
    sums = np.zeros((ROWS + 1, COLUMNS + 1), dtype=np.int16)
    sums[1:, 1:] = board.cells.cumsum(axis=0, dtype=np.int16).cumsum(axis=1, dtype=np.int16)
    return sums


def _rectangle_sums(sums: NDArray[np.int16]) -> NDArray[np.int16]:
    bands: NDArray[np.int16] = sums[BOTTOMS] - sums[TOPS]
    return bands[:, RIGHTS] - bands[:, LEFTS]
