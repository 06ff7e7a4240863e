"""Contests that follow a server's calendar, of any kind. Each is opened when it is first wanted.

What is returned to a front end (every function that takes the `App`) holds no board that is
still hidden.
"""

from dataclasses import replace
from datetime import datetime

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.play.boards import dealing
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest, Schedule
from bot.play.contests.periods import Period, first_and_last
from bot.play.kinds import NAMES, RULES, Kind
from bot.play.places import calendar, time_input
from bot.play.places import store as place_store
from bot.play.places.model import type_by_id
from bot.play.refusals import PlayReason


def kinds() -> list[Kind]:
    return [kind for kind, rules in RULES.items() if rules.is_scheduled]


def require_server(server_id: int) -> None:
    if not type_by_id(server_id).has_contests:
        raise RefusedError(PlayReason.NEEDS_SERVER)


async def find_current(uow: UnitOfWork, server_id: int, kind: Kind) -> Contest | None:
    """The contest that is open now, if anyone has opened it."""
    latest = await _latest_opened(uow, server_id, kind)
    return latest if latest and uow.now < latest.closes_at else None


async def current_schedule(uow: UnitOfWork, server_id: int, kind: Kind) -> Schedule:
    """The hours of the contest that is open now, or would be. Opens nothing."""
    latest = await _latest_opened(uow, server_id, RULES[kind].follows or kind)
    zone = (await place_store.get(uow.db, server_id)).zone
    return calendar.schedule_at(uow.now, zone, latest)


async def open_current(uow: UnitOfWork, server_id: int, kind: Kind) -> Contest:
    require_server(server_id)
    if contest := await find_current(uow, server_id, kind):
        return contest
    rules = RULES[kind]
    if rules.follows:
        await open_current(uow, server_id, rules.follows)
    schedule = await current_schedule(uow, server_id, kind)
    await place_store.ensure(uow.db, server_id)
    seed = dealing.scheduled_seed(uow.secret, server_id, schedule.date, rules)
    deal = await dealing.deal(uow.db, seed)
    return await contest_store.add(uow.db, server_id, kind, deal, schedule)


async def current(app: App, server_id: int, kind: Kind) -> Contest:
    require_server(server_id)
    uow = app.read()
    contest = await find_current(uow, server_id, kind)
    if contest is None:
        async with app.transaction() as uow:
            contest = await open_current(uow, server_id, kind)
    return _public(contest, uow.now)


async def named(
    app: App, server_id: int, kind: Kind, text: str | None, period: Period = Period.DAY
) -> Contest:
    """The contest that a player means by a date, a number or "yesterday". None is the open one.

    For a longer `period`, any contest within it will do.
    """
    present = await current(app, server_id, kind)
    if text is None:
        return present
    uow = app.read()
    date = time_input.read_date(text, present)
    first, last = first_and_last(period, date)
    for until in (date, min(last, present.date)):
        found = await contest_store.latest(uow.db, server_id, kind, until)
        if found and found.date >= first:
            return _public(found, uow.now)
    raise RefusedError(PlayReason.NO_SUCH_DAY, game=NAMES[kind], date=date)


async def named_board(app: App, server_id: int, kind: Kind, text: str | None) -> Contest:
    """As `named`, for a caller that needs the digits. A board that is still hidden is refused."""
    found = await named(app, server_id, kind, text)
    if not found.deal.seed:
        raise RefusedError(PlayReason.BOARD_HIDDEN, closes=found.closes_at)
    return found


async def by_id(app: App, server_id: int, contest_id: int) -> Contest:
    uow = app.read()
    found = await contest_store.get(uow.db, server_id, contest_id)
    if not (found and found.rules.is_scheduled):
        raise RefusedError(PlayReason.GONE)
    return _public(found, uow.now)


async def recent(app: App, server_id: int, kind: Kind, count: int) -> list[Contest]:
    uow = app.read()
    found = await contest_store.opened(uow.db, server_id, kind, uow.now, count)
    return [_public(contest, uow.now) for contest in found]


def _public(contest: Contest, now: datetime) -> Contest:
    return contest if contest.is_public(now) else replace(contest, deal=contest.deal.concealed())


async def _latest_opened(uow: UnitOfWork, server_id: int, kind: Kind) -> Contest | None:
    return next(iter(await contest_store.opened(uow.db, server_id, kind, uow.now, 1)), None)
