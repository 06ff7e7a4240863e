"""What the solver returns. Kept apart so that reading a result never imports numba."""

from dataclasses import dataclass

from engine.moves import Move


@dataclass(frozen=True, slots=True)
class Solution:
    """The best line found from a position. Scores count only the apples that it clears."""

    moves: tuple[Move, ...]
    score: int
    upper_bound: int
    """The most that the digits allow, wherever they lie."""
    proved: bool
    """Whether no line can score more."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move after which the best known final score fell by `loss`. `number` counts from 1."""

    number: int
    played: Move
    better: Move
    loss: int


@dataclass(frozen=True, slots=True)
class Review:
    reachable: tuple[int, ...]
    """The best known final score before any move, then after each. It never rises."""
    mistakes: tuple[Mistake, ...]
    """Up to three, the costliest first, each confirmed by a longer search."""
    best_line: tuple[Move, ...]
    """A line from the game's start that scores `reachable[0]`."""
