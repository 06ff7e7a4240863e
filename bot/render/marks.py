"""A part of a board with some moves marked, as the coach shows it."""

from dataclasses import dataclass
from enum import StrEnum

from engine import COLUMNS, ROWS, Board, Move
from engine.coach.advice import Apple

_LEAST_ROWS, _LEAST_COLUMNS = 3, 4


class Mark(StrEnum):
    WORSE = "worse"
    BETTER = "better"
    # A move that the better one makes possible.
    NEXT = "next"


@dataclass(frozen=True, slots=True)
class Spot:
    """`window` is the rectangle of the board that is shown."""

    caption: str
    board: Board
    window: Move
    marks: tuple[tuple[Mark, Move], ...]
    stranded: tuple[Apple, ...] = ()

    @property
    def rows(self) -> range:
        return range(self.window.r1, self.window.r2 + 1)

    @property
    def columns(self) -> range:
        return range(self.window.c1, self.window.c2 + 1)

    def is_marked(self, row: int, column: int) -> bool:
        return any((apple.row, apple.column) == (row, column) for apple in self.stranded) or any(
            move.r1 <= row <= move.r2 and move.c1 <= column <= move.c2 for _, move in self.marks
        )


def window_around(*moves: Move) -> Move:
    """The smallest rectangle that holds the moves and enough beside them to know the place."""
    top, bottom = _widened(min(m.r1 for m in moves), max(m.r2 for m in moves), _LEAST_ROWS, ROWS)
    left, right = _widened(
        min(m.c1 for m in moves), max(m.c2 for m in moves), _LEAST_COLUMNS, COLUMNS
    )
    return Move(top, left, bottom, right)


def surroundings(apple: Apple) -> Move:
    """An apple and its neighbours."""
    row, column, _ = apple
    return Move(max(row - 1, 1), max(column - 1, 1), min(row + 1, ROWS), min(column + 1, COLUMNS))


def _widened(first: int, last: int, least: int, most: int) -> tuple[int, int]:
    length = max(last - first + 1, least)
    start = first - (length - (last - first + 1)) // 2
    start = min(max(start, 1), most - length + 1)
    return start, start + length - 1
