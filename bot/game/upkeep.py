"""Chores that keep an unattended bot right: forgetting, and following a clock that jumps."""

import logging
from collections.abc import Set
from datetime import timedelta

from bot.game.arcade import NO_SERVER, Arcade
from bot.game.local import LOCAL_SERVER
from bot.store import checks, personal, posts, reminders, removals

KEPT_AFTER_REMOVAL = timedelta(days=30)
# Past the longest wait to retry a post, so that looking again never hurries a retry.
_FAR_AHEAD = timedelta(hours=1)

log = logging.getLogger(__name__)


async def note_servers(arcade: Arcade, present: Set[int]) -> None:
    """`present` is every server that the bot is in, those in an outage too.

    Comparing, instead of listening for removals, also catches those made while it was down.
    """
    stored = await removals.of_every_server(arcade.look().db)
    absent = stored.keys() - present - {NO_SERVER, LOCAL_SERVER}
    gone = [server_id for server_id in absent if stored[server_id] is None]
    back = [server_id for server_id in stored.keys() & present if stored[server_id]]
    if gone or back:
        async with arcade.change() as at:
            await removals.mark(at.db, gone, at.now)
            await removals.mark(at.db, back, None)
        log.info("Removed from servers %s, and back in %s", gone, back)
    for server_id in absent:
        if (removed_at := stored[server_id]) and arcade.now() - removed_at >= KEPT_AFTER_REMOVAL:
            await _erase(arcade, server_id)


async def prove_writable(arcade: Arcade) -> None:
    async with arcade.change() as at:
        await checks.write_nothing(at.db)


async def forget_spent_attempts(arcade: Arcade) -> None:
    async with arcade.change() as at:
        await personal.forget_spent_attempts(at.db, at.now)


async def look_at_schedules_again(arcade: Arcade) -> None:
    """A due time that was worked out under a wrong clock may be years away."""
    async with arcade.change() as at:
        await posts.bring_forward(at.db, at.now + _FAR_AHEAD, at.now)
        await reminders.bring_forward(at.db, at.now + _FAR_AHEAD, at.now)


async def _erase(arcade: Arcade, server_id: int) -> None:
    more = True
    while more:
        async with arcade.change() as at:
            more = await removals.erase_some(at.db, server_id)
    log.info("Erased server %d, which the bot left %d days ago", server_id, KEPT_AFTER_REMOVAL.days)
