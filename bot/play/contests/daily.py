"""The daily, for the features that mean it and no other kind: posts, reminders and `day:`."""

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.play.contests import scheduled
from bot.play.contests.model import Contest, Schedule
from bot.play.kinds import Kind
from bot.play.refusals import PlayReason


async def present_day(uow: UnitOfWork, server_id: int) -> Schedule:
    """Today in this server. Opens nothing."""
    return await scheduled.current_schedule(uow, server_id, Kind.DAILY)


async def open_today(uow: UnitOfWork, server_id: int) -> Contest:
    return await scheduled.open_current(uow, server_id, Kind.DAILY)


async def today(app: App, server_id: int) -> Contest:
    return await scheduled.current(app, server_id, Kind.DAILY)


async def by_id(app: App, server_id: int, contest_id: int) -> Contest:
    found = await scheduled.by_id(app, server_id, contest_id)
    if found.rules.kind != Kind.DAILY:
        raise RefusedError(PlayReason.GONE)
    return found


async def recent(app: App, server_id: int, count: int) -> list[Contest]:
    return await scheduled.recent(app, server_id, Kind.DAILY, count)
