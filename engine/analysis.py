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
class Review:
    reachable: tuple[int, ...]
    """The best known final score before any move, then after each. It never rises."""
