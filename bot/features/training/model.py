"""A puzzle as it is stocked, and how a player has done."""

from dataclasses import dataclass

from engine import Board, Move
from engine.coach.advice import Cause
from engine.puzzles.mistakes import Mistake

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
