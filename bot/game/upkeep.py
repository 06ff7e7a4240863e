"""Chores that keep an unattended bot right: forgetting, and following a clock that jumps."""

import logging
from collections.abc import Set
from datetime import timedelta

from bot.game.arcade import NO_SERVER, Arcade, Moment
from bot.game.local import LOCAL_SERVER
from bot.store import checks, personal, posts, reminders, removals
from bot.store.errors import DamagedError

KEPT_AFTER_REMOVAL = timedelta(days=30)
# Past the longest wait to retry a post, so that looking again never hurries a retry.
_FAR_AHEAD = timedelta(hours=1)
# Longer than any day, even one that a zone change has stretched.
_IMPOSSIBLY_FAR_AHEAD = timedelta(days=3)

log = logging.getLogger(__name__)


async def note_servers(arcade: Arcade, present: Set[int], *, may_erase: bool = True) -> None:
    """`present` is every server that the bot is in, those in an outage too.

    Comparing, instead of listening for removals, also catches those made while it was down.
    """
    before = arcade.look()
    stored = await removals.of_every_server(before.db)
    absent = stored.keys() - present - {NO_SERVER, LOCAL_SERVER}
    gone = [server_id for server_id in absent if stored[server_id] is None]
    back = [server_id for server_id in stored.keys() & present if stored[server_id]]
    if gone or back:
        async with arcade.change() as at:
            await removals.mark(at.db, gone, at.now)
            await removals.mark(at.db, back, None)
        log.info("Removed from servers %s, and back in %s", gone, back)
    for server_id in absent if may_erase else ():
        if (removed_at := stored[server_id]) and before.now - removed_at >= KEPT_AFTER_REMOVAL:
            await _erase(arcade, server_id)


async def prove_writable(arcade: Arcade) -> None:
    if arcade.met_damage:
        raise DamagedError
    async with arcade.change() as at:
        await checks.write_nothing(at.db)


async def forget_spent_attempts(arcade: Arcade) -> None:
    async with arcade.change() as at:
        await personal.forget_spent_attempts(at.db, at.now)


async def follow_clock(arcade: Arcade, skipped: timedelta) -> None:
    """After a start or a jump. Time that the clock `skipped` brings no erasure nearer."""
    async with arcade.change() as at:
        await removals.postpone(at.db, skipped, at.now)
        await _look_again(at, _FAR_AHEAD)


async def mend_schedules(arcade: Arcade) -> None:
    """For a clock that was wrong too briefly to be seen."""
    async with arcade.change() as at:
        await _look_again(at, _IMPOSSIBLY_FAR_AHEAD)


async def _look_again(at: Moment, beyond: timedelta) -> None:
    """A due time that was worked out under a wrong clock may be years away."""
    await posts.bring_forward(at.db, at.now + beyond, at.now)
    await reminders.bring_forward(at.db, at.now + beyond, at.now)


async def _erase(arcade: Arcade, server_id: int) -> None:
    more = True
    while more:
        async with arcade.change() as at:
            more = await removals.erase_some(at.db, server_id)
    log.info("Erased server %d, which the bot left %d days ago", server_id, KEPT_AFTER_REMOVAL.days)
