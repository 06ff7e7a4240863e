"""Work that keeps an unattended bot right: forgetting, and following a clock that jumps."""

import logging
from collections.abc import Set
from datetime import timedelta

from bot import store
from bot.game import erasures
from bot.game.app import NO_SERVER, App, UnitOfWork
from bot.game.players import LOCAL_SERVER
from bot.store.errors import DamagedError

KEPT_AFTER_REMOVAL = timedelta(days=30)
# Past the longest wait to retry a post, so that looking again never hurries a retry.
_FAR_AHEAD = timedelta(hours=1)
# Longer than any day, even one that a zone change has stretched.
_IMPOSSIBLY_FAR_AHEAD = timedelta(days=3)

log = logging.getLogger(__name__)


async def note_servers(app: App, present: Set[int], *, may_erase: bool = True) -> None:
    """`present` is every server that the bot is in, those in an outage too.

    Comparing, instead of listening for removals, also catches those made while it was down.
    """
    before = app.read()
    stored = await store.removals.of_every_server(before.db)
    absent = stored.keys() - present - {NO_SERVER, LOCAL_SERVER}
    gone = [server_id for server_id in absent if stored[server_id] is None]
    back = [server_id for server_id in stored.keys() & present if stored[server_id]]
    if gone or back:
        async with app.transaction() as tx:
            await store.removals.mark(tx.db, gone, tx.now)
            await store.removals.mark(tx.db, back, None)
        log.info("Removed from servers %s, and back in %s", gone, back)
    for server_id in absent if may_erase else ():
        if (removed_at := stored[server_id]) and before.now - removed_at >= KEPT_AFTER_REMOVAL:
            await erasures.erase_server(app, server_id)
            log.info("Erased server %d, which the bot left on %s", server_id, removed_at.date())


async def prove_writable(app: App) -> None:
    if app.met_damage:
        raise DamagedError
    async with app.transaction() as tx:
        await store.checks.write_nothing(tx.db)


async def forget_spent_attempts(app: App) -> None:
    async with app.transaction() as tx:
        await store.personal.forget_spent_attempts(tx.db, tx.now)


async def follow_clock(app: App, skipped: timedelta) -> None:
    """After a start or a jump. Time that the clock `skipped` brings no erasure nearer."""
    async with app.transaction() as tx:
        await store.removals.postpone(tx.db, skipped, tx.now)
        await _look_again(tx, _FAR_AHEAD)


async def mend_schedules(app: App) -> None:
    """For a clock that was wrong too briefly to be seen."""
    async with app.transaction() as tx:
        await _look_again(tx, _IMPOSSIBLY_FAR_AHEAD)


async def _look_again(tx: UnitOfWork, beyond: timedelta) -> None:
    """A due time that was worked out under a wrong clock may be years away."""
    await store.posts.bring_forward(tx.db, tx.now + beyond, tx.now)
    await store.reminders.bring_forward(tx.db, tx.now + beyond, tx.now)
