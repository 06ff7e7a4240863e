"""A server's settings: its time zone, and where and when the board is posted."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.core import threads
from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.posts import store as post_store
from bot.features.setup.refusals import SetupReason
from bot.play.contests import daily, scheduled
from bot.play.contests import store as contest_store
from bot.play.contests.model import Schedule
from bot.play.kinds import Kind
from bot.play.places import calendar, time_input, zones
from bot.play.places import store as place_store
from bot.play.places.model import Server


@dataclass(frozen=True, slots=True)
class Setup:
    server: Server
    today: Schedule
    next_post_at: datetime | None


async def current(app: App, server_id: int) -> Setup:
    uow = app.read()
    return await _describe(uow, await place_store.get(uow.db, server_id))


async def change(
    app: App,
    server_id: int,
    *,
    channel_id: int | None = None,
    time: str | None = None,
    zone: str | None = None,
    role_id: int | None = None,
    no_role: bool = False,
    off: bool = False,
    sprint: bool | None = None,
    announce: bool | None = None,
) -> Setup:
    """Change the settings that are given, all together or not at all."""
    minute = None if time is None else time_input.read_minute(time)
    zone = None if zone is None else await threads.QUICK.run(zones.find_zone, zone)
    async with app.transaction() as uow:
        before = await place_store.get(uow.db, server_id)
        after = replace(
            before,
            zone=zone or before.zone,
            channel_id=None if off else channel_id or before.channel_id,
            post_minute=before.post_minute if minute is None else minute,
            role_id=None if no_role else role_id or before.role_id,
            sprint=before.sprint if sprint is None else sprint,
            announce=before.announce if announce is None else announce,
        )
        if after.channel_id is None and not off and (time or role_id):
            raise RefusedError(SetupReason.NEEDS_CHANNEL)
        if after.zone != before.zone:
            await _fix_current_hours(uow, server_id)
        await place_store.save(uow.db, after)
        if after.channel_id != before.channel_id:
            await place_store.set_failure(uow.db, server_id, None)
            after = replace(after, failure=None)
        await post_store.set_due(uow.db, server_id, uow.now if after.channel_id else None)
        return await _describe(uow, after)


async def _fix_current_hours(uow: UnitOfWork, server_id: int) -> None:
    """A contest that is due to be open keeps the old zone, even if nobody has opened it yet."""
    for kind in scheduled.kinds():
        if await contest_store.latest(uow.db, server_id, kind):
            await scheduled.open_current(uow, server_id, kind)


async def _describe(uow: UnitOfWork, server: Server) -> Setup:
    today = await daily.present_day(uow, server.id)
    if server.channel_id is None:
        return Setup(server, today, None)
    opened = await scheduled.find_current(uow, server.id, Kind.DAILY)
    post = await post_store.get(uow.db, opened.id) if opened else None
    day = calendar.schedule_at(today.closes_at, server.zone, today) if post and post.sent else today
    return Setup(server, today, max(uow.now, calendar.at_minute(day, server.post_minute)))
