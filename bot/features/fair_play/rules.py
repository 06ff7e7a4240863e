"""Notes for admins about play that looks like a solver's. A note is evidence, and does nothing.

Nothing is stored: a note is worked out from the latest games whenever an admin looks.
"""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.features.fair_play import store as fair_play_store
from bot.features.fair_play.model import PastGame
from bot.features.fair_play.store import Limits
from bot.play.contests import daily
from bot.play.games import store as game_store
from bot.play.kinds import RULES, Rules, Timer
from bot.play.players import store as player_store
from bot.play.players.model import Player

DAYS = 28
# Enough to act on, and few enough to read.
MOST_NOTES = 5


class Closeness(NamedTuple):
    """At least `games` of the `latest` of one kind reached `percent` of the best known score."""

    games: int
    latest: int
    percent: int


# The second is for someone who leaves the solver's last few moves out.
CLOSENESS = (Closeness(4, 5, 98), Closeness(10, 14, 95))
# Both are three moves a second or more. A slow network can only make the opening look slower. It
# can also deliver many moves at once, so a burst has to be most of a game.
OPENING = 20, dt.timedelta(seconds=7)
BURST = 40, dt.timedelta(seconds=10)
_LIMITS = Limits(min(each.percent for each in CLOSENESS), OPENING, BURST)


class NearBest(NamedTuple):
    rules: Rules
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
    doubtful: Counter[int] = Counter()
    fewest = min(each.games for each in CLOSENESS)
    # A statement for each day, so that a leaderboard never waits for all of them. A race from
    # version 0.1.0 is dated in UTC, which may be a day ahead.
    for ago in range(-1, DAYS):
        date = today - dt.timedelta(days=ago)
        for user_id, too_fast in await fair_play_store.doubtful_games(
            uow.db, server_id, date, _LIMITS
        ):
            doubtful[user_id] += fewest if too_fast else 1
    found: list[Note] = []
    for user_id, count in doubtful.most_common():
        if count < fewest or len(found) == MOST_NOTES:
            break
        member = await player_store.get(uow.db, server_id, user_id)
        if member and (note := await note_on(uow, member)):
            found.append(note)
    return found


async def note_on(uow: UnitOfWork, member: Player) -> Note | None:
    today = (await daily.present_day(uow, member.server_id)).date
    since = today - dt.timedelta(days=DAYS - 1)
    games = await fair_play_store.games_since(uow.db, member.server_id, member.user_id, since)
    evidence: list[NearBest | TooFast] = []
    for rules in RULES.values():
        scores = [(g.score, g.best_known) for g in games if g.rules is rules and g.best_known]
        if found := near_best(scores):
            evidence.append(NearBest(rules, found))
    for game in games:
        if game.rules.timer is Timer.PER_PLAYER and game.started_at:
            times = await game_store.move_times(uow.db, game.id)
            if burst := too_fast(game.started_at, times):
                evidence.append(TooFast(game, *burst))
                break
    return Note(member, evidence) if evidence else None


def near_best(newest_first: Sequence[tuple[int, int]]) -> Closeness | None:
    """From scores, each beside its board's best known. Returns what was found, not the limit."""
    for limit in CLOSENESS:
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
