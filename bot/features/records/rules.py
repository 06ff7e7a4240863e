"""A player's records in one server: their best and recent mean at 120 seconds, and their races."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.features.records import store as record_store
from bot.features.records.model import HeadToHead, TimedGame
from bot.play.contests.model import Contest
from bot.play.games.access import has_ended
from bot.play.games.model import GameRecord
from bot.play.kinds import Timer

RECENT_GAMES = 10
# In a player's first few games nearly every other one is a best, which is no news to the server.
GAMES_BEFORE_NEWS = 3


@dataclass(frozen=True, slots=True)
class Records:
    best: TimedGame | None
    recent_mean: float | None
    races: int
    race_wins: int
    # Races that both ran, as the caller fared. None in the caller's own records.
    head_to_head: HeadToHead | None


class PersonalBest(NamedTuple):
    """One game beside the best of its player's earlier games at 120 seconds."""

    score: int
    before: int

    @property
    def is_new(self) -> bool:
        return self.score > self.before


async def records(app: App, server_id: int, user_id: int, caller_id: int) -> Records:
    uow = app.slow_read()
    timed = await record_store.timed_games(uow.db, server_id, user_id, uow.now)
    races = await record_store.race_results(uow.db, server_id, user_id, uow.now)
    versus = None
    if caller_id != user_id:
        theirs = {race.contest_id: race.score for race in races}
        callers = await record_store.race_results(uow.db, server_id, caller_id, uow.now)
        versus = HeadToHead.of(
            [race.score - theirs[race.contest_id] for race in callers if race.contest_id in theirs]
        )
    return Records(
        best=max((game for game in timed if game.score), key=lambda game: game.score, default=None),
        recent_mean=recent_mean(timed),
        races=len(races),
        race_wins=sum(race.is_win for race in races),
        head_to_head=versus,
    )


def recent_mean(timed: Sequence[TimedGame]) -> float | None:
    scores = [game.score for game in timed if game.counts_in_mean][-RECENT_GAMES:]
    return fmean(scores) if scores else None


async def personal_best(app: App, record: GameRecord) -> PersonalBest | None:
    """None unless this game has ended, can be a personal best, and is not the player's first."""
    uow = app.read()
    if record.rules.timer is Timer.NONE or not has_ended(record, uow.now):
        return None
    timed = await record_store.timed_games(uow.db, record.server_id, record.user_id, uow.now)
    earlier = _scores_before(record.id, [(game.game_id, game.score) for game in timed])
    return PersonalBest(record.score, max(earlier)) if any(earlier) else None


async def new_bests(app: App, contest: Contest, user_ids: Iterable[int]) -> set[int]:
    """Which of these players set a personal best in this contest, for telling the server.

    A timed contest is set against their games of 120 seconds, and a daily against their dailies.
    """
    uow, found = app.slow_read(), set()
    for user_id in user_ids:
        played: Sequence[tuple[int | None, int]]
        if contest.rules.timer is Timer.NONE:
            played = await record_store.scores_until(uow.db, contest, user_id)
        else:
            timed = await record_store.timed_games(uow.db, contest.server_id, user_id, uow.now)
            played = [(game.contest_id, game.score) for game in timed]
        earlier = _scores_before(contest.id, played)
        if len(earlier) >= GAMES_BEFORE_NEWS and played[len(earlier)][1] > max(earlier):
            found.add(user_id)
    return found


async def note_aid(uow: UnitOfWork, record: GameRecord) -> None:
    """Call this before an undo, a hint or a restart: from then on the game is no personal best."""
    if record.ends_at:
        await record_store.set_unaided(uow.db, record.id, False)


def _scores_before(key: int, played: Sequence[tuple[int | None, int]]) -> list[int]:
    """The scores that come before the one with this key, or none if it is not there."""
    keys = [each for each, _ in played]
    return [score for _, score in played[: keys.index(key)]] if key in keys else []
