"""Recording outages: times when the bot was stopped, asleep or cut off, or its tunnel was down.

Each game whose clock ran during one is marked `interrupted`, whatever its kind. A crash leaves no
word of when it came, so the bot keeps noting the time, and its next start counts from that note.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime, timedelta

from bot import store
from bot.game import events, finalising
from bot.game.app import App, UnitOfWork
from bot.game.tasks import in_background
from bot.model.games import GameRecord
from bot.model.outages import Outage
from bot.store.errors import StoreError

EVERY_SECONDS = 1
# Anything shorter is a hiccup, such as the reconnections that Discord asks for every few hours.
STALL_SECONDS = 10
NOTE_EVERY = timedelta(minutes=1)

log = logging.getLogger(__name__)


async def report_outage(app: App, since: datetime) -> None:
    """Players could not reach the bot from `since` until now. Reporting it twice does no harm."""
    async with app.transaction() as tx:
        await store.outages.add(tx.db, Outage(min(since, tx.now), tx.now))
        game_ids = await store.outages.games_in_play(tx.db, since)
        for game_id in game_ids:
            if record := await store.games.get(tx.db, game_id):
                await _interrupt(tx, record)
    if game_ids:
        log.info("An outage interrupted %d games", len(game_ids))


async def report_downtime(app: App) -> None:
    """For the time since the bot last ran, or since the backup that was restored was made."""
    if noted := await store.outages.noted_until(app.read().db):
        await report_outage(app, noted)
    await _note(app)


async def note_restore(app: App) -> None:
    """Call this on a backup that is being restored, as games played since it was made are lost."""
    async with app.transaction() as tx:
        await store.outages.add_restore(tx.db)


async def note_uptime(app: App) -> None:
    """Once a minute, and as soon as a game's clock runs out, so that no crash marks it later."""
    tx = app.read()
    noted = await store.outages.noted_until(tx.db)
    if (
        noted is None
        or not noted <= tx.now < noted + NOTE_EVERY
        or await store.outages.any_clock_ran_out(tx.db, noted, tx.now)
    ):
        await _note(app)


@asynccontextmanager
async def watching_for_outages(app: App, *, was_down: bool) -> AsyncIterator[None]:
    """`was_down` is False for a terminal, as a page or another terminal may be up beside it."""
    noted = await store.outages.noted_until(app.read().db)
    if was_down or noted is None or app.now() > noted + 2 * NOTE_EVERY:
        await report_downtime(app)
    async with in_background(_watch(app)):
        yield


async def watch_reach(
    app: App, is_reachable: Callable[[], bool], noticed_within: timedelta = timedelta()
) -> None:
    """Record an outage for as long as one of the ways to the bot is down. Runs until cancelled.

    A way that was up may have been down for `noticed_within` before `is_reachable` says so.
    """
    began, lag, reported = time.monotonic(), timedelta(), None
    while True:
        is_up, now = is_reachable(), time.monotonic()
        if now - (reported or began) >= STALL_SECONDS or (is_up and reported):
            with _unless_the_store_fails():
                await report_outage(app, app.now() - timedelta(seconds=now - began) - lag)
            reported = now
        await asyncio.sleep(EVERY_SECONDS)
        if is_up:
            began, lag, reported = time.monotonic(), noticed_within, None


async def _watch(app: App) -> None:
    while True:
        # The wall clock, because the monotonic one stops while the computer sleeps.
        before = time.time()
        await asyncio.sleep(EVERY_SECONDS)
        with _unless_the_store_fails():
            if (gap := time.time() - before) > STALL_SECONDS:
                await report_outage(app, app.now() - timedelta(seconds=gap))
            await note_uptime(app)


async def _note(app: App) -> None:
    async with app.transaction() as tx:
        await store.outages.set_noted_until(tx.db, tx.now)


async def _interrupt(tx: UnitOfWork, record: GameRecord) -> None:
    if record.contest:
        await finalising.unfinalise(tx, record.contest)
    await store.outages.set_interrupted(tx.db, record.id)
    tx.changed.add(events.games_of(record.server_id, record.user_id))
    if record.rules.has_lobby:
        tx.changed.add(events.races_in(record.server_id))


@contextmanager
def _unless_the_store_fails() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        # Moves meet the same fault, and report it.
        log.debug("The record of outages was not kept up: %s", error)
