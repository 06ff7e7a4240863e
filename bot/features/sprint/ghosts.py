"""Ghosts: members who have finished a sprint, running beside a player as a score for each second.

A pace holds no move and no digit, so it gives nothing of the board away.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.features.preferences import store as preference_store
from bot.features.records import rules as record_rules
from bot.features.records import store as record_store
from bot.features.sprint import store as sprint_store
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord
from bot.play.kinds import Timer
from bot.play.players import store as player_store
from bot.play.players.model import Player

MOST_GHOSTS = 3
_SECOND = timedelta(seconds=1)


class Ghost(NamedTuple):
    name: str
    # The score after 0, 1, 2 and so on whole seconds. The last is the final score.
    pace: Sequence[int]


async def ghosts_of(app: App, record: GameRecord) -> list[Ghost]:
    """The leader, and those nearest the player's recent mean. The highest score comes first."""
    contest, uow = record.contest, app.read()
    if contest is None or record.rules.timer is not Timer.PER_PLAYER:
        return []
    return await ghosts_in(uow, record, contest)


async def ghosts_in(uow: UnitOfWork, record: GameRecord, contest: Contest) -> list[Ghost]:
    """The game need not be in the contest: practice on a closed sprint's board has them too."""
    timed = await record_store.timed_games(uow.db, record.server_id, record.user_id, uow.now)
    # Only earlier games, so that the ghosts in the result are those that ran beside the player.
    usual = record_rules.recent_mean([game for game in timed if game.game_id < record.id])
    # A newcomer gets the gentlest company.
    near = usual.apples if usual else 0
    found = await sprint_store.ghosts(uow.db, record, contest, uow.now, near, MOST_GHOSTS)
    games = [(name, await game_store.get(uow.db, game_id)) for game_id, name in found]
    ghosts = [Ghost(name, await pace_of(uow, game)) for name, game in games if game]
    return sorted(ghosts, key=lambda ghost: -ghost.pace[-1])


async def is_ghost(app: App, player: Player) -> bool:
    """Whether the player's sprints may run beside others'. It holds in every server."""
    return await preference_store.is_ghost(app.read().db, player.user_id)


async def set_ghost(app: App, player: Player, ghost: bool) -> None:
    async with app.transaction() as uow:
        await player_store.ensure(uow.db, player)
        await preference_store.set_ghost(uow.db, player.user_id, ghost)


async def pace_of(
    uow: UnitOfWork, record: GameRecord, length: timedelta | None = None
) -> list[int]:
    """As `Ghost.pace`, for the whole of a player's own clock, or this `length` of any clock."""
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
