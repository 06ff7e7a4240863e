"""What counts as evidence of a solver. `python -m benchmarks.fair_play` measures these limits."""

import datetime as dt
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from bot.play.kinds import Rules, Timer


class Closeness(NamedTuple):
    """At least `games` of the `latest` reached `percent` of the best known score."""

    games: int
    latest: int
    percent: int


class Pool(Enum):
    """Games that are judged together, and their limits.

    A score does not depend on how the moves were sent, so no way of pasting or dragging hides it.
    The limits at 95% are for someone who leaves the solver's last few moves out.
    """

    UNTIMED = (Closeness(4, 5, 98), Closeness(3, 4, 99), Closeness(10, 14, 95))
    TIMED = (Closeness(2, 20, 98), Closeness(10, 14, 95))
    # An event may have only one board. A race may be long enough to think in, so it is not here.
    OWN_CLOCK = (Closeness(1, 20, 100),)

    def holds(self, rules: Rules) -> bool:
        if self is Pool.OWN_CLOCK:
            return rules.timer is Timer.PER_PLAYER
        return (rules.timer is Timer.NONE) == (self is Pool.UNTIMED)


# A game is worth a look if it is this near the best known score.
DOUBTFUL_PERCENT = min(each.percent for pool in Pool for each in pool.value)
# A member needs this many such games for any note, unless a timed one is so near as to be striking.
FEWEST_GAMES = min(each.games for each in Pool.UNTIMED.value)
STRIKING_PERCENT = min(
    each.percent for pool in Pool for each in pool.value if each.games < FEWEST_GAMES
)

# Both are three moves a second or more. A slow network can only make the opening look slower. It
# can also deliver many moves at once, so a burst has to be most of a game.
OPENING = 20, dt.timedelta(seconds=7)
BURST = 40, dt.timedelta(seconds=10)


def near_best(pool: Pool, newest_first: Sequence[tuple[int, int]]) -> Closeness | None:
    """From scores, each beside its board's best known. Returns what was found, not the limit."""
    for limit in pool.value:
        latest = newest_first[: limit.latest]
        close = [100 * score // best for score, best in latest]
        close = [percent for percent in close if percent >= limit.percent]
        if len(close) >= limit.games:
            return Closeness(len(close), len(latest), min(close))
    return None


def too_fast(
    started_at: dt.datetime, times: Sequence[dt.datetime]
) -> tuple[int, dt.timedelta] | None:
    """A number of moves, and the time that they took, if no hand could have made them."""
    moves, limit = OPENING
    if len(times) >= moves and times[moves - 1] - started_at <= limit:
        return moves, max(times[moves - 1] - started_at, dt.timedelta())
    moves, limit = BURST
    spans = (last - first for first, last in zip(times, times[moves - 1 :], strict=False))
    bursts = [span for span in spans if dt.timedelta() <= span <= limit]
    return (moves, min(bursts)) if bursts else None
