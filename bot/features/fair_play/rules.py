"""Notes for admins about play that looks like a solver's. A note is evidence, and does nothing.

Nothing is stored: a note is worked out from the latest games whenever an admin looks.
"""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.features.fair_play import store as fair_play_store
from bot.features.fair_play.evidence import FEWEST_GAMES, Closeness, Pool, near_best, too_fast
from bot.features.fair_play.model import PastGame
from bot.play.contests import daily
from bot.play.games import store as game_store
from bot.play.kinds import Timer
from bot.play.players import store as player_store
from bot.play.players.model import Player

DAYS = 28
# Enough to act on, and few enough to read.
MOST_NOTES = 5
# An event is dated by its start, and may last a month.
_LONGEST_CONTEST_DAYS = 32


class NearBest(NamedTuple):
    pool: Pool
    found: Closeness


class TooFast(NamedTuple):
    game: PastGame
    moves: int
    took: dt.timedelta


@dataclass(frozen=True, slots=True)
class Note:
    member: Player
    evidence: list[NearBest | TooFast]


async def notes(app: App, server_id: int) -> list[Note]:
    """Up to `MOST_NOTES`, those with the most doubtful games first. Nobody unranked is noted."""
    uow = app.slow_read()
    today = (await daily.present_day(uow, server_id)).date
    since = uow.now - dt.timedelta(days=DAYS - 1)
    doubtful: list[tuple[int, bool]] = []
    # A statement for each day, so that a leaderboard never waits for all of them. A race from
    # version 0.1.0 is dated in UTC, which may be a day ahead.
    for ago in range(-1, DAYS + _LONGEST_CONTEST_DAYS):
        date = today - dt.timedelta(days=ago)
        doubtful += await fair_play_store.doubtful_on(uow.db, server_id, date, since)
    weights = _weights(doubtful).most_common()
    return await _first_notes(uow, server_id, (user for user, n in weights if n >= FEWEST_GAMES))


async def notes_in(
    uow: UnitOfWork, server_id: int, contest_ids: Iterable[int], since: dt.datetime
) -> list[Note]:
    """On those with a doubtful, unstruck game in these contests, whose clock ran after `since`."""
    doubtful: list[tuple[int, bool]] = []
    for contest_id in contest_ids:
        doubtful += await fair_play_store.doubtful_in(uow.db, contest_id, since)
    return await _first_notes(uow, server_id, dict(_weights(doubtful).most_common()))


def _weights(doubtful: Iterable[tuple[int, bool]]) -> Counter[int]:
    weights: Counter[int] = Counter()
    for user_id, is_striking in doubtful:
        weights[user_id] += FEWEST_GAMES if is_striking else 1
    return weights


async def _first_notes(uow: UnitOfWork, server_id: int, user_ids: Iterable[int]) -> list[Note]:
    found: list[Note] = []
    for user_id in user_ids:
        member = await player_store.get(uow.db, server_id, user_id)
        if member and (note := await note_on(uow, member)):
            found.append(note)
        if len(found) == MOST_NOTES:
            break
    return found


async def note_on(uow: UnitOfWork, member: Player) -> Note | None:
    since = uow.now - dt.timedelta(days=DAYS - 1)
    games = await fair_play_store.games_since(uow.db, member.server_id, member.user_id, since)
    evidence: list[NearBest | TooFast] = []
    for pool in Pool:
        scores = [(g.score, g.best_known) for g in games if pool.holds(g.rules) and g.best_known]
        # It would only repeat what was found among all timed games.
        is_repeat = pool is Pool.OWN_CLOCK and any(
            isinstance(each, NearBest) and each.pool is Pool.TIMED for each in evidence
        )
        if not is_repeat and (found := near_best(pool, scores)):
            evidence.append(NearBest(pool, found))
    for game in games:
        if game.rules.timer is Timer.PER_PLAYER and game.ends_at:
            times = await game_store.move_times(uow.db, game.id)
            if burst := too_fast(game.ends_at - game.rules.time_limit, times):
                evidence.append(TooFast(game, *burst))
                break
    return Note(member, evidence) if evidence else None
