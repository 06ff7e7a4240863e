"""A server's daily boards. Each is opened when it is first wanted."""

from dataclasses import replace

from bot.game import calendar, dealing
from bot.game.arcade import NO_SERVER, Arcade, Moment
from bot.game.periods import Period, first_and_last, total_keys
from bot.game.refusals import RefusedError, Why
from bot.store import contests, posts, servers, totals
from bot.store.contests import Daily, Day


def require_server(server_id: int) -> None:
    if server_id == NO_SERVER:
        raise RefusedError(Why.NEEDS_SERVER)


async def present_day(at: Moment, server_id: int) -> Day:
    """Today in this server: a `Daily` if it has been opened. Opens nothing."""
    latest = next(iter(await contests.opened_dailies(at.db, server_id, at.now, 1)), None)
    if latest and at.now < latest.closes_at:
        await _refuse_if_lived_through(at, latest)
        return latest
    if latest is None and (later := await contests.latest_daily(at.db, server_id)):
        raise RefusedError(Why.CLOCK_BEHIND, now=at.now, opened=later.opens_at)
    return calendar.day_at(at.now, (await servers.get(at.db, server_id)).zone, latest)


async def open_today(at: Moment, server_id: int) -> Daily:
    """Today's daily. A server's totals hold every daily but this one."""
    require_server(server_id)
    day = await present_day(at, server_id)
    if isinstance(day, Daily) and not day.summarised:
        return day
    if before := await contests.live_daily(at.db, server_id):
        await summarise(at, before)
        if at.now < before.opens_at:
            # A clock that ran ahead opened it. When its day does come, it is to be posted.
            await posts.forget_early(at.db, server_id, at.now)
    if isinstance(day, Daily):
        # A clock that ran ahead closed it early, and has been put right.
        await withdraw(at, day)
        return replace(day, summarised=False)
    await servers.ensure(at.db, server_id)
    deal = await dealing.deal(at.db, dealing.daily_seed(at.secret, server_id, day.date))
    contest_id = await contests.add(at.db, server_id, deal, day)
    return Daily(id=contest_id, server_id=server_id, deal=deal, **vars(day))


async def today(arcade: Arcade, server_id: int) -> Daily:
    require_server(server_id)
    day = await present_day(arcade.look(), server_id)
    if isinstance(day, Daily) and not day.summarised:
        return day
    async with arcade.change() as at:
        return await open_today(at, server_id)


async def summarise(at: Moment, daily: Daily) -> None:
    await totals.add(at.db, daily, total_keys(daily.date).values())


async def withdraw(at: Moment, daily: Daily) -> None:
    await totals.withdraw(at.db, daily, total_keys(daily.date).values())


async def named(
    arcade: Arcade, server_id: int, text: str | None, period: Period = Period.DAY
) -> Daily:
    """The daily that a player means by a date, a number or "yesterday". None is today.

    For a longer `period`, any daily within it will do.
    """
    present = await today(arcade, server_id)
    date = present.date if text is None else calendar.read_date(text, present)
    first, last = first_and_last(period, date)
    for until in (date, min(last, present.date)):
        found = await contests.latest_daily(arcade.look().db, server_id, until)
        if found and found.date >= first:
            return found
    raise RefusedError(Why.NO_SUCH_DAY, date=date)


async def by_id(arcade: Arcade, server_id: int, contest_id: int) -> Daily:
    found = await contests.get(arcade.look().db, server_id, contest_id)
    if not isinstance(found, Daily):
        raise RefusedError(Why.GONE)
    return found


async def recent(arcade: Arcade, server_id: int, count: int) -> list[Daily]:
    at = arcade.look()
    return await contests.opened_dailies(at.db, server_id, at.now, count)


async def _refuse_if_lived_through(at: Moment, day: Daily) -> None:
    """The clock says that `day` is open. If it was summarised, the clock has gone back since.

    With a daily straight after it, it closed in its time, and the clock is wrong now. With a
    gap after it, the clock was wrong before, and the day carries on.
    """
    if day.summarised and await contests.daily_after(at.db, day):
        live = await contests.live_daily(at.db, day.server_id)
        if live and at.now < live.opens_at:
            raise RefusedError(Why.CLOCK_BEHIND, now=at.now, opened=live.opens_at)
