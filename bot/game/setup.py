"""A server's settings: its time zone, and where and when the board is posted."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.game import calendar, daily, zones
from bot.game.arcade import Arcade, Moment
from bot.game.refusals import RefusedError, Why
from bot.store import contests, posts, servers
from bot.store.contests import Daily, Day
from bot.store.servers import Server


@dataclass(frozen=True, slots=True)
class Setup:
    server: Server
    today: Day
    next_post_at: datetime | None


async def current(arcade: Arcade, server_id: int) -> Setup:
    at = arcade.look()
    return await _describe(at, await servers.get(at.db, server_id))


async def change(
    arcade: Arcade,
    server_id: int,
    *,
    channel_id: int | None = None,
    time: str | None = None,
    zone: str | None = None,
    role_id: int | None = None,
    no_role: bool = False,
    off: bool = False,
) -> Setup:
    """Change the settings that are given, all together or not at all."""
    minute = None if time is None else calendar.read_minute(time)
    zone = None if zone is None else zones.find_zone(zone)
    async with arcade.change() as at:
        before = await servers.get(at.db, server_id)
        after = replace(
            before,
            zone=zone or before.zone,
            channel_id=None if off else channel_id or before.channel_id,
            post_minute=before.post_minute if minute is None else minute,
            role_id=None if no_role else role_id or before.role_id,
        )
        if after.channel_id is None and not off and (time or role_id):
            raise RefusedError(Why.NEEDS_CHANNEL)
        if after.zone != before.zone and await contests.latest_daily(at.db, server_id):
            # Fix today's hours in the old zone, even if nobody has opened it yet.
            await daily.open_today(at, server_id)
        await servers.save(at.db, after)
        if after.channel_id != before.channel_id:
            await servers.set_failure(at.db, server_id, None)
            after = replace(after, failure=None)
        await posts.set_due(at.db, server_id, at.now if after.channel_id else None)
        return await _describe(at, after)


async def _describe(at: Moment, server: Server) -> Setup:
    today = await daily.present_day(at, server.id)
    if server.channel_id is None:
        return Setup(server, today, None)
    post = await posts.get(at.db, today.id) if isinstance(today, Daily) else None
    day = calendar.day_at(today.closes_at, server.zone, today) if post and post.sent else today
    return Setup(server, today, max(at.now, calendar.moment_in(day, server.post_minute)))
