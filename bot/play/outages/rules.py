"""Recording outages: times when the bot was stopped, asleep or cut off, or its tunnel was down.

Each game that lost playing time to one is marked `interrupted`, whatever its kind. A crash leaves
no word of when it came, so the bot keeps noting the time, and its next start counts from that note.
`demo` and `play` may share the bot's database. They keep a note of their own and mark only their
own games, so that they neither hide an outage of the bot's nor invent one.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from bot.core import events
from bot.core.app import LOCAL_SERVER, App, UnitOfWork
from bot.core.database.errors import StoreError
from bot.core.tasks import in_background
from bot.play.feature import call_each
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord
from bot.play.outages import store as outage_store
from bot.play.outages.model import Outage
from bot.play.totals import finalising

EVERY_SECONDS = 1
# Anything shorter is a hiccup, such as the reconnections that Discord asks for every few hours.
STALL_SECONDS = 10
NOTE_EVERY = timedelta(minutes=1)
# A game with no clock that was left for longer was given up, and counts as it stands.
STILL_PLAYING = timedelta(minutes=30)
# But not if the outage took this much of the end of its day: its player may have meant to return.
EVENING = timedelta(hours=6)

log = logging.getLogger(__name__)


async def report_outage(app: App, since: datetime) -> None:
    """Players could not reach the bot from `since` until now. Reporting it twice does no harm."""
    marked, is_local = 0, _is_local(app)
    async with app.transaction() as uow:
        outage = Outage(min(since, uow.now), uow.now)
        game_ids = await outage_store.games_in_play(uow.db, since)
        if not is_local:
            await outage_store.add(uow.db, outage)
            # However long a game had been left, a restore may have lost the rest of it.
            is_restore = since in await outage_store.restores(uow.db)
            closing_after = since if is_restore else since + EVENING
            game_ids += await outage_store.games_cut_short(
                uow.db, outage, since - STILL_PLAYING, closing_after
            )
        for game_id in game_ids:
            record = await game_store.get(uow.db, game_id)
            if record and (record.server_id == LOCAL_SERVER) == is_local:
                await _interrupt(uow, record)
                marked += 1
    if marked:
        log.info("An outage interrupted %d games", marked)


async def report_downtime(app: App, since: datetime | None = None) -> None:
    """By default, since the bot last ran, or since the backup that was restored was made."""
    if since := since or await outage_store.noted_until(app.read().db, is_local=_is_local(app)):
        await report_outage(app, since)
    # At once, or a backup made on waking would seem to be from before the sleep.
    await _note(app)


async def note_restore(app: App) -> None:
    """Call this on a backup that is being restored, as games played since it was made are lost."""
    async with app.transaction() as uow:
        await outage_store.add_restore(uow.db)


async def note_uptime(app: App) -> None:
    """Once a minute, and as soon as a game's clock runs out, so that no crash marks it later."""
    if not app.time.is_up:
        return
    uow = app.read()
    noted = await outage_store.noted_until(uow.db, is_local=_is_local(app))
    if (
        noted is None
        or not noted <= uow.now < noted + NOTE_EVERY
        or await outage_store.any_clock_ran_out(uow.db, noted, uow.now)
    ):
        await _note(app)


@asynccontextmanager
async def watching_for_outages(app: App) -> AsyncIterator[None]:
    """Enter this before `app.time.watching`, which reports the time since the bot last ran."""
    app.time.on_gap(lambda since, _until: report_downtime(app, since))
    async with in_background(_keep_noting(app)):
        yield


async def watch_reach(
    app: App, is_reachable: Callable[[], bool], noticed_within: timedelta = timedelta()
) -> None:
    """Record an outage for as long as one of the ways to the bot is down. Runs until cancelled.

    A way that was up may have been down for `noticed_within` before `is_reachable` says so.
    One that has not been up yet interrupts no game, as nobody was playing through it. Otherwise
    no race would ever count on a bot whose tunnel is not installed.
    """
    # On the monotonic clock: since when the way has been down, and when to record that next.
    down_since: float | None = None
    due = lag = 0.0
    report = _record_only
    while True:
        is_up, now = is_reachable(), time.monotonic()
        if not is_up and down_since is None:
            down_since = now - lag
            due = down_since + STALL_SECONDS
        if down_since is not None and now - down_since >= STALL_SECONDS and (is_up or now >= due):
            due = now + STALL_SECONDS
            await app.time.confirmed()
            # Moves meet the same fault, and report it.
            with suppress(StoreError):
                lasted = timedelta(seconds=time.monotonic() - down_since)
                await report(app, app.now() - lasted)
        if is_up:
            down_since, lag, report = None, noticed_within.total_seconds(), report_outage
        await asyncio.sleep(EVERY_SECONDS)


async def _record_only(app: App, since: datetime) -> None:
    async with app.transaction() as uow:
        await outage_store.add(uow.db, Outage(min(since, uow.now), uow.now))


async def _keep_noting(app: App) -> None:
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        with suppress(StoreError):
            await note_uptime(app)


def _is_local(app: App) -> bool:
    return app.only_server == LOCAL_SERVER


async def _note(app: App) -> None:
    async with app.transaction() as uow:
        await outage_store.set_noted_until(uow.db, uow.now, is_local=_is_local(app))


async def _interrupt(uow: UnitOfWork, record: GameRecord) -> None:
    if record.contest:
        await finalising.unfinalise(uow, record.contest)
    await outage_store.set_interrupted(uow.db, record.id)
    uow.changed.add(events.games_of(record.server_id, record.user_id))
    if record.contest:
        await call_each(lambda feature: feature.on_outage, uow, record.contest)
    if record.rules.has_lobby:
        uow.changed.add(events.races_in(record.server_id))
