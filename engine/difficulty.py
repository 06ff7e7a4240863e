"""How hard a board is. Big digits have few partners, so a high sum is a hard board."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.board import CELLS, TARGET, Board
from engine.greedy import play_greedy

# The lowest sum that earns one, two, … five stars.
STAR_BOUNDARIES = (820, 840, 860, 880, 900)
MOST_STARS = len(STAR_BOUNDARIES)


@dataclass(frozen=True, slots=True)
class Rating:
    """`stars` and `share_easier` are None for a partly played board: its sum means nothing."""

    total: int
    stars: int | None
    share_easier: float | None
    digit_counts: tuple[int, ...]
    greedy: int


def rate(board: Board) -> Rating:
    return Rating(
        total=board.total,
        stars=stars(board.total) if board.is_full else None,
        share_easier=share_easier(board.total) if board.is_full else None,
        digit_counts=board.digit_counts,
        greedy=play_greedy(board).score,
    )


def stars(total: int) -> int:
    """The grade, 0 to 5, of a full board with this sum."""
    return bisect_right(STAR_BOUNDARIES, total)


def share_easier(total: int) -> float:
    """The exact share of generated boards whose sum is lower."""
    return float(_chance_of_each_total()[:total].sum())


@cache
def _chance_of_each_total() -> NDArray[np.float64]:
    one_digit = np.array([0.0] + [1 / 9] * 9)
    chances = np.ones(1)
    for _ in range(CELLS):
        chances = np.convolve(chances, one_digit)
    chances[np.arange(len(chances)) % TARGET != 0] = 0
    return chances / float(chances.sum())
