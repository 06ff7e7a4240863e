"""What the coach returns: facts, which the bot puts into words."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from engine.board import Board
from engine.moves import Move


class Apple(NamedTuple):
    """Rows and columns count from 1."""

    row: int
    column: int
    digit: int


def apples_in(board: Board, move: Move) -> frozenset[Apple]:
    box = board.cells[move.area]
    top, left = min(move.r1, move.r2), min(move.c1, move.c2)
    return frozenset(
        Apple(top + row, left + column, int(box[row, column]))
        for row, column in np.argwhere(box).tolist()
    )


class Cause(StrEnum):
    """How the better of two moves helps the stranded apple."""

    # It clears that apple with the key apple, which the worse move spends on others.
    PARTNER = "partner"
    # As `PARTNER`, but the worse move's own apple seems to need the key just as much, and does not.
    NEEDIER = "needier"
    # It keeps the key apple, which the worse move spends, for a follow-up with that apple.
    KEEPS = "keeps"
    # It clears the key apple, which is in the way of a follow-up with that apple.
    OPENS = "opens"


class Contender(NamedTuple):
    """An apple that could be cleared with the key apple, and its chance of being left if not."""

    apple: Apple
    chance_left: float


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why one move is better than another."""

    cause: Cause
    key: Apple
    stranded: tuple[Apple, ...]
    """Apples that are left far more often after the worse move. The cause is about the first."""
    follow_up: Move | None
    """A move that only the better one allows. `KEEPS` and `OPENS` always have one."""
    contenders: tuple[Contender, Contender] | None = None
    """For `NEEDIER`: the stranded apple, and the one that the worse move clears instead."""


class Choice(NamedTuple):
    """What it takes to ask a lesson again. See `Lesson`."""

    better: Move
    worse: Move
    allowance: float | None = None


@dataclass(frozen=True, slots=True)
class Lesson:
    """Two moves that compete for an apple, at the game's `number`th move, counting from 1."""

    number: int
    better: Move
    worse: Move
    gain: float
    """How many more apples a simulated player ends with after the better move, on average."""
    why: Explanation
    allowance: float | None = None
    """In a timed game, the effort that there was still time for. See `engine.coach.pace`."""

    @property
    def choice(self) -> Choice:
        return Choice(self.better, self.worse, self.allowance)


@dataclass(frozen=True, slots=True)
class Coaching:
    lessons: tuple[Lesson, ...]
    """Up to three, the largest gain first. The player chose the worse move of each."""
    good_move: Lesson | None
    """Here they chose the better move, and `worse` is the best of its rivals."""
    unplayed: float = 0
    """The apples that a simulated player clears from the game's last position, given time."""
    lost_in_pauses: float = 0
    """How many of those there would have been time for, without the long pauses."""


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    why: Explanation | None
    """None if the move does nothing for any one apple that is worth naming."""
    has_rivals: bool
    """Whether any other move needs one of its apples."""
