"""Puzzles, lessons that come back, rounds of spotting, and how a player has done at each."""

from dataclasses import dataclass
from datetime import datetime

from engine import Board, Move
from engine.coach.advice import Cause, Lesson
from engine.puzzles.mistakes import Mistake
from engine.spotting.blind_spots import BlindSpot
from engine.spotting.shapes import Shape

# The level of the three puzzles that teach the game. They are numbered from 1, and are not rated.
TEACHING = 0


@dataclass(frozen=True, slots=True)
class StockedPuzzle:
    id: int
    level: int
    board: Board


@dataclass(frozen=True, slots=True)
class Standing:
    """From first attempts at rated puzzles."""

    rating: int
    tried: int
    solved: int


@dataclass(frozen=True, slots=True)
class RatingChange:
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Posed:
    puzzle: StockedPuzzle
    target: int
    standing: Standing


@dataclass(frozen=True, slots=True)
class Verdict:
    """On some moves. The first `right` of them keep the target within reach."""

    target: int
    right: int
    is_solved: bool = False
    idea: Cause | None = None
    mistake: Mistake | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    """A best line. `trap` is the mistake that it steps around."""

    board: Board
    line: list[Move]
    trap: Mistake | None


@dataclass(frozen=True, slots=True)
class KeptLesson:
    """`board` is the position before its move. `due_at` is None once it has been found."""

    id: int
    game_id: int
    board: Board
    lesson: Lesson
    misses: int
    due_at: datetime | None


@dataclass(frozen=True, slots=True)
class Backlog:
    due: int
    found: int
    # When the first of those that are not yet due comes back.
    next_at: datetime | None


@dataclass(frozen=True, slots=True)
class Round:
    """A minute of spotting. Its positions follow from `seed` and `focus`."""

    id: int
    seed: str
    focus: Shape | None
    passed: int
    found: int
    started_at: datetime


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """The blind spot, if any, that a player's last timed `games` show."""

    games: int
    blind_spot: BlindSpot | None

    @property
    def focus(self) -> Shape | None:
        return self.blind_spot.shape if self.blind_spot else None
