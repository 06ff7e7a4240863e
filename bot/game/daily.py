"""A server's daily boards. Each is opened when it is first wanted."""

from bot.game import calendar, dealing
from bot.game.arcade import NO_SERVER, Arcade, Moment
from bot.game.periods import total_keys
from bot.game.refusals import RefusedError, Why
from bot.store import contests, servers, totals
from bot.store.contests import Daily, Day


def require_server(server_id: int) -> None:
    if server_id == NO_SERVER:
        raise RefusedError(Why.NEEDS_SERVER)


async def present_day(at: Moment, server_id: int) -> Day:
    """Today in this server: a `Daily` if it has been opened. Opens nothing."""
    latest = await contests.latest_daily(at.db, server_id)
    if latest and at.now < latest.opens_at:
        raise RefusedError(Why.CLOCK_BEHIND, now=at.now, opened=latest.opens_at)
    if latest and at.now < latest.closes_at:
        return latest
    return calendar.day_at(at.now, (await servers.get(at.db, server_id)).zone, latest)


async def open_today(at: Moment, server_id: int) -> Daily:
    """Today's daily. Opening it adds the one before to the server's totals."""
    require_server(server_id)
    day = await present_day(at, server_id)
    if isinstance(day, Daily):
        return day
    await servers.ensure(at.db, server_id)
    if closed := await contests.latest_daily(at.db, server_id):
        await totals.add(at.db, closed, total_keys(closed.date).values())
    deal = await dealing.deal(at.db, dealing.daily_seed(at.secret, server_id, day.date))
    contest_id = await contests.add(at.db, server_id, deal, day)
    return Daily(id=contest_id, server_id=server_id, deal=deal, **vars(day))


async def today(arcade: Arcade, server_id: int) -> Daily:
    require_server(server_id)
    day = await present_day(arcade.look(), server_id)
    if isinstance(day, Daily):
        return day
    async with arcade.change() as at:
        return await open_today(at, server_id)


async def named(arcade: Arcade, server_id: int, text: str | None) -> Daily:
    """The daily that a player means by a date, a number or "yesterday". None is today."""
    present = await today(arcade, server_id)
    date = present.date if text is None else calendar.read_date(text, present)
    found = await contests.latest_daily(arcade.look().db, server_id, until=date)
    if found is None or found.date != date:
        raise RefusedError(Why.NO_SUCH_DAY, date=date)
    return found


async def by_id(arcade: Arcade, server_id: int, contest_id: int) -> Daily:
    found = await contests.get(arcade.look().db, server_id, contest_id)
    if not isinstance(found, Daily):
        raise RefusedError(Why.GONE)
    return found


async def recent(arcade: Arcade, server_id: int, count: int) -> list[Daily]:
    return await contests.recent_dailies(arcade.look().db, server_id, count)
