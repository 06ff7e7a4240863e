"""One player's level at 120 seconds over time, and whether it has really changed.

docs/skill.md explains the method, and `benchmarks/progress.py` measures it.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from engine.board import CELLS
from engine.skill import AVERAGE_TYPICAL, ease_of

LEAST_GAMES = 3
LEAST_DAYS = 7
_USUAL_GAMES = 15
# How many standard errors from no trend a claim needs.
_SURE = 2.1
_MOST_CARRY_OVER = 0.8
# How many apples under the rest of its day an abandoned game may have been heading for.
_POOR_GAME = 12
_IDLE_SECONDS = 30
# A fast player may run out of moves early, but hardly with less of the typical score than this.
_PLAYED_OUT_SHARE = 0.75


class Played(NamedTuple):
    """`day` counts from any start. A board with no `typical` score yet is taken as average."""

    day: int
    score: int
    typical: int | None
    abandoned: bool = False

    @property
    def on_average_board(self) -> float:
        return _in_range(self.score - ease_of(self.typical, timed=True))


class Verdict(NamedTuple):
    """`change` is in apples, from the first of the `days` to the last, and 0 if it may be luck."""

    days: int
    change: int


def is_abandoned(score: int, typical: int | None, seconds_after_last_move: float) -> bool:
    far_short = score < _PLAYED_OUT_SHARE * (typical or AVERAGE_TYPICAL)
    return far_short and seconds_after_last_move > _IDLE_SECONDS


def level(games: Sequence[Played]) -> float | None:
    """What the player usually scores on an average board. `games` are oldest first."""
    latest = [game for game in games if not game.abandoned][-_USUAL_GAMES:]
    if len(latest) < LEAST_GAMES:
        return None
    return median(game.on_average_board for game in latest)


def usual_score(games: Sequence[Played], typical: int | None) -> int | None:
    """What the player usually scores on a board with this typical score."""
    found = level(games)
    return None if found is None else round(_in_range(found + ease_of(typical, timed=True)))


def judge(games: Sequence[Played]) -> Verdict:
    """A change must show both without the abandoned games and with each taken as a poor one.

    Otherwise a player would seem to improve by starting to quit the games that go badly.
    """
    by_day = defaultdict(list)
    for game in games:
        by_day[game.day].append(game)
    # A day is one piece of evidence however many games it had, as they share that day's form.
    means, with_abandoned = {}, {}
    for day, own in sorted(by_day.items()):
        if scores := [game.on_average_board for game in own if not game.abandoned]:
            means[day] = fmean(scores)
            with_abandoned[day] = means[day] - _POOR_GAME * (1 - len(scores) / len(own))
    change = _sure_change(means)
    agrees = change != 0 and change * _sure_change(with_abandoned) > 0
    return Verdict(len(means), round(change) if agrees else 0)


def _sure_change(means: dict[int, float]) -> float:
    """The Theil-Sen line's rise, or 0 unless the Mann-Kendall test finds a trend."""
    count = len(means)
    if count < LEAST_DAYS:
        return 0
    days, scores = np.array(list(means)), np.array(list(means.values()))
    earlier, later = np.triu_indices(count, 1)
    rises = scores[later] - scores[earlier]
    slope = float(np.median(rises / (days[later] - days[earlier])))

    # Good and bad spells last for days, and such days are worth less than independent ones.
    misses = scores - slope * (days - days[0])
    misses -= misses.mean()
    carry_over = np.clip(misses[1:] @ misses[:-1] / (misses @ misses or 1), 0, _MOST_CARRY_OVER)
    variance = count * (count - 1) * (2 * count + 5) / 18 * (1 + carry_over) / (1 - carry_over)
    is_sure = abs(np.sign(rises).sum()) - 1 >= _SURE * math.sqrt(variance)
    return slope * int(days[-1] - days[0]) if is_sure else 0


def _in_range(apples: float) -> float:
    return max(0, min(apples, CELLS))
