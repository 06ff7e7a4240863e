"""A pace is a game's score after 0, 1, 2 and so on whole seconds. The last is its final score.

It holds no move and no digit, so it gives nothing of the board away.
"""

from datetime import datetime, timedelta
from itertools import accumulate
from math import ceil

from bot.core.app import UnitOfWork
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord

_SECOND = timedelta(seconds=1)


async def pace_of(
    uow: UnitOfWork, record: GameRecord, length: timedelta | None = None
) -> list[int]:
    """For the whole of a player's own clock, or this `length` of any clock."""
    length = length or record.rules.time_limit
    gains = [0] * (length // _SECOND + 1)
    scores = [position.score for position in record.replay().history()]
    times = await game_store.move_times(uow.db, record.id)
    # Not strict: a game that is still running may have gained a move since it was read.
    for played_at, before, after in zip(times, scores, scores[1:], strict=False):
        run = _time_run(record, played_at)
        # A move in the second of grace belongs to the last second.
        if run <= length + record.rules.grace:
            gains[ceil(min(run, length) / _SECOND)] += after - before
    return list(accumulate(gains))


def seconds_run(record: GameRecord, now: datetime) -> int:
    """The whole seconds since the player's clock began, as an index into a pace."""
    return min(_time_run(record, now), record.rules.time_limit) // _SECOND


def _time_run(record: GameRecord, now: datetime) -> timedelta:
    assert record.clock_began_at
    return max(now - record.clock_began_at, timedelta())
