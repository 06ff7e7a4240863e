"""How hard a board is. Big digits have few partners, so a high sum is a hard board."""

import hashlib
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.board import CELLS, TARGET, Board
from engine.greedy import play_greedy
from engine.simulation import final_scores, greedy

# The lowest sum that earns one, two, … five stars.
STAR_BOUNDARIES = (820, 840, 860, 880, 900)
MOST_STARS = len(STAR_BOUNDARIES)

# The highest typical score that plays like one, two, … five stars. They give each grade about
# the share of boards that its sums have, and were fitted on 6,000 generated boards.
TYPICAL_BOUNDARIES = (121, 114, 107, 99, 92)
# Twice as many games explain only about one percent more of a player's score.
_TYPICAL_GAMES = 16
# A player who overlooks most moves foretells other players' scores better than one who sees all.
_NOTICES_ONE_IN = 8
_SURPRISING_GRADES = 2


@dataclass(frozen=True, slots=True)
class Rating:
    """A partly played board has no `stars`, `share_easier` or `typical`: they grade full boards.

    `plays_like` is the typical score's grade, and None unless that is two or more from the stars.
    """

    total: int
    stars: int | None
    share_easier: float | None
    digit_counts: tuple[int, ...]
    greedy: int
    typical: int | None
    plays_like: int | None


def rate(board: Board) -> Rating:
    typical = typical_score(board) if board.is_full else None
    return Rating(
        total=board.total,
        stars=stars(board.total) if board.is_full else None,
        share_easier=share_easier(board.total) if board.is_full else None,
        digit_counts=board.digit_counts,
        greedy=play_greedy(board).score,
        typical=typical,
        plays_like=None if typical is None else plays_like(board.total, typical),
    )


def stars(total: int) -> int:
    """The grade, 0 to 5, of a full board with this sum."""
    return bisect_right(STAR_BOUNDARIES, total)


def typical_score(board: Board) -> int:
    """The mean of greedy games that overlook moves by chance. One board gives one answer."""
    stream = hashlib.shake_256(board.digits).digest(8 * _TYPICAL_GAMES)
    seeds = np.frombuffer(stream, dtype="<u8").astype(np.uint64)
    scores = final_scores([board] * _TYPICAL_GAMES, greedy, seeds, notices_one_in=_NOTICES_ONE_IN)
    return (int(scores.sum()) + _TYPICAL_GAMES // 2) // _TYPICAL_GAMES


def typical_grade(typical: int) -> int:
    """The grade, 0 to 5, of a full board with this typical score."""
    return sum(typical <= highest for highest in TYPICAL_BOUNDARIES)


def plays_like(board_total: int, typical: int) -> int | None:
    """The typical score's grade if it is two or more from the sum's stars, and otherwise None."""
    grade = typical_grade(typical)
    return grade if abs(grade - stars(board_total)) >= _SURPRISING_GRADES else None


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
