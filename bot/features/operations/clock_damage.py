"""The part of an upgrade that needs the true time: mending what a fast clock stored before it.

It runs once for a database, when Discord has first confirmed the time and before anyone plays.
"""

import logging
from datetime import datetime, timedelta

from bot.core.app import App, UnitOfWork
from bot.features.operations import clock_damage_store
from bot.play.contests import scheduled
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.kinds import Kind
from bot.play.places import calendar
from bot.play.totals import finalising

# Longer than a race's countdown.
_AHEAD = timedelta(minutes=1)

log = logging.getLogger(__name__)


async def mend(app: App, since: datetime | None, _until: datetime) -> None:
    """A listener for gaps. The one with no start is the time since the bot last ran."""
    if since is not None:
        return
    async with app.transaction() as uow:
        if not await clock_damage_store.take_check(uow.db):
            return
        ahead = await clock_damage_store.contests_ahead(uow.db, uow.now + _AHEAD)
        for server_id, contest_id in ahead:
            contest = await contest_store.get(uow.db, server_id, contest_id)
            assert contest
            await _mend_contest(uow, contest)
        await clock_damage_store.bring_back_times(uow.db, uow.now)
    if ahead:
        log.info("Mended %d contests that a fast clock had dated ahead", len(ahead))


async def _mend_contest(uow: UnitOfWork, contest: Contest) -> None:
    """A race moves to the present. A day's board belongs to its date, so it waits for that."""
    await finalising.unfinalise(uow, contest)
    if not contest.rules.is_scheduled:
        today = calendar.local_date(uow.now, contest.zone)
        await clock_damage_store.close_race_at(uow.db, contest, uow.now, today)
        return
    await clock_damage_store.forget_post(uow.db, contest.id)
    if not await contest_store.opened(uow.db, contest.server_id, Kind.DAILY, uow.now, 1):
        first = await scheduled.open_current(uow, contest.server_id, Kind.DAILY)
        await clock_damage_store.number_from(uow.db, first)
