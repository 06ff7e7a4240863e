"""The part of an upgrade that needs the true time: mending what a fast clock stored before it.

It runs once for a database, when Discord has first confirmed the time and before anyone plays.
"""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from bot import store
from bot.game import calendar, finalising, scheduled
from bot.game.app import App, UnitOfWork
from bot.game.discord_time import DiscordTime
from bot.model.contests import Contest
from bot.model.kinds import Kind

# Longer than a race's countdown.
_AHEAD = timedelta(minutes=1)

log = logging.getLogger(__name__)


@asynccontextmanager
async def mending_clock_damage(app: App) -> AsyncIterator[None]:
    async def on_gap(since: datetime | None, _until: datetime) -> None:
        if since is None:
            await mend(app)

    if isinstance(app.time, DiscordTime):
        app.time.on_gap(on_gap)
    yield


async def mend(app: App) -> None:
    async with app.transaction() as tx:
        if not await store.clock_damage.take_check(tx.db):
            return
        ahead = await store.clock_damage.contests_ahead(tx.db, tx.now + _AHEAD)
        for server_id, contest_id in ahead:
            contest = await store.contests.get(tx.db, server_id, contest_id)
            assert contest
            await _mend_contest(tx, contest)
        await store.clock_damage.bring_back_times(tx.db, tx.now)
    if ahead:
        log.info("Mended %d contests that a fast clock had dated ahead", len(ahead))


async def _mend_contest(tx: UnitOfWork, contest: Contest) -> None:
    """A race moves to the present. A day's board belongs to its date, so it waits for that."""
    await finalising.unfinalise(tx, contest)
    if not contest.rules.is_scheduled:
        today = calendar.local_date(tx.now, contest.zone)
        await store.clock_damage.close_race_at(tx.db, contest, tx.now, today)
        return
    await store.clock_damage.forget_post(tx.db, contest.id)
    if not await store.contests.opened(tx.db, contest.server_id, Kind.DAILY, tx.now, 1):
        first = await scheduled.open_current(tx, contest.server_id, Kind.DAILY)
        await store.clock_damage.number_from(tx.db, first)
