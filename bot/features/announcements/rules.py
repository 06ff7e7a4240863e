"""Which lines a channel gets, and what each should say now.

A change of lead is found by looking at the table, so a move writes nothing for it, and after an
outage there is one line for whoever leads by then.
"""

from collections.abc import Callable
from datetime import timedelta

from bot.core.app import App, UnitOfWork
from bot.features.announcements import store as announcement_store
from bot.features.announcements.model import Lead, Line, NewLine, Win
from bot.features.leaderboards import store as leaderboard_store
from bot.features.leaderboards.store import Ranking
from bot.features.races import store as race_store
from bot.features.races.states import Phase, RaceState
from bot.play.contests import store as contest_store
from bot.play.contests.periods import Period

# A line that could not be sent within this time never is.
_STILL_NEWS = timedelta(minutes=2)
_GIVE_UP_AFTER = timedelta(days=7)


async def note_leads(app: App, can_post: Callable[[int, int], bool]) -> None:
    """`can_post` takes a server's id and a channel's."""
    uow = app.slow_read()
    for server_id, lead in await announcement_store.new_leads(uow.db, uow.now):
        if can_post(server_id, lead.channel_id):
            await _add(app, lead)


async def note_winner(app: App, state: RaceState) -> None:
    """For a race whose results have just been shown."""
    contest, channel_id = state.race.contest, state.race.channel_id
    if not (state.phase is Phase.OVER and contest and channel_id):
        return
    scores = [row.score.apples for row in state.rows if row.rank]
    if app.now() <= contest.closes_at + _STILL_NEWS and _has_winner(scores):
        await _add(app, NewLine(contest.id, channel_id))


async def _add(app: App, line: NewLine) -> None:
    async with app.transaction() as uow:
        await announcement_store.add(uow.db, line, uow.now)


async def stale(app: App) -> list[Line]:
    return await announcement_store.stale(app.slow_read().db)


async def content_of(app: App, line: Line) -> Lead | Win | None:
    """None if the line should not be in the channel."""
    uow = app.read()
    contest = await contest_store.get(uow.db, line.server_id, line.contest_id)
    if contest is None or (line.message_id is None and uow.now > line.made_at + _STILL_NEWS):
        return None
    if line.leader_id:
        leader = await announcement_store.score_of(uow.db, line.leader_id)
        passed = await announcement_store.score_of(uow.db, line.passed_id)
        return Lead(contest, leader, passed) if leader else None
    scores = await leaderboard_store.whole(uow.db, Ranking(Period.DAY, contest, uow.now))
    race_id = await race_store.id_of_contest(uow.db, contest.id)
    is_won = _has_winner([each.apples for each in scores])
    return Win(contest, race_id, scores) if race_id and is_won else None


async def record_shown(app: App, line: Line, message_id: int | None) -> None:
    """With no message it is withdrawn for good, but still counts toward its day's share."""
    async with app.transaction() as uow:
        await announcement_store.set_shown(uow.db, line, message_id)


async def correct(uow: UnitOfWork, server_id: int) -> None:
    """Each of the server's lines is compared with its games again, and edited if they differ."""
    await announcement_store.watch_again(uow.db, server_id, uow.now)


async def rest(app: App) -> None:
    """A line that is right is not looked at again until `correct`, however many there are."""
    async with app.transaction() as uow:
        await announcement_store.rest(uow.db, uow.now - _GIVE_UP_AFTER)


def _has_winner(scores: list[int]) -> bool:
    return len(scores) > 1 and max(scores) > 0
