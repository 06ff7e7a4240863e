"""Contests that follow a server's calendar, of any kind. Each is opened when it is first wanted.

What is returned to a front end (every function that takes the `App`) holds no board that is
still hidden.
"""

from dataclasses import replace
from datetime import datetime

from bot import store
from bot.game import calendar, dealing, time_input
from bot.game.app import NO_SERVER, App, UnitOfWork
from bot.game.periods import Period, first_and_last
from bot.game.refusals import Reason, RefusedError
from bot.model.contests import Contest, Schedule
from bot.model.kinds import RULES, Kind


def kinds() -> list[Kind]:
    return [kind for kind, rules in RULES.items() if rules.is_scheduled]


def require_server(server_id: int) -> None:
    if server_id == NO_SERVER:
        raise RefusedError(Reason.NEEDS_SERVER)


async def find_current(tx: UnitOfWork, server_id: int, kind: Kind) -> Contest | None:
    """The contest that is open now, if anyone has opened it."""
    latest = await _latest_opened(tx, server_id, kind)
    return latest if latest and tx.now < latest.closes_at else None


async def current_schedule(tx: UnitOfWork, server_id: int, kind: Kind) -> Schedule:
    """The hours of the contest that is open now, or would be. Opens nothing."""
    rules = RULES[RULES[kind].follows or kind]
    latest = await _latest_opened(tx, server_id, rules.kind)
    zone = (await store.servers.get(tx.db, server_id)).zone
    return calendar.schedule_at(tx.now, zone, latest, rules.days)


async def open_current(tx: UnitOfWork, server_id: int, kind: Kind) -> Contest:
    require_server(server_id)
    if contest := await find_current(tx, server_id, kind):
        return contest
    rules = RULES[kind]
    if rules.follows:
        await open_current(tx, server_id, rules.follows)
    schedule = await current_schedule(tx, server_id, kind)
    await store.servers.ensure(tx.db, server_id)
    seed = dealing.scheduled_seed(tx.secret, server_id, schedule.date, rules)
    deal = await dealing.deal(tx.db, seed)
    return await store.contests.add(tx.db, server_id, kind, deal, schedule)


async def current(app: App, server_id: int, kind: Kind) -> Contest:
    require_server(server_id)
    tx = app.read()
    contest = await find_current(tx, server_id, kind)
    if contest is None:
        async with app.transaction() as tx:
            contest = await open_current(tx, server_id, kind)
    return _public(contest, tx.now)


async def named(
    app: App, server_id: int, kind: Kind, text: str | None, period: Period = Period.DAY
) -> Contest:
    """The contest that a player means by a date, a number or "yesterday". None is the open one.

    For a longer `period`, any contest within it will do.
    """
    present = await current(app, server_id, kind)
    if text is None:
        return present
    tx, days = app.read(), present.rules.days
    date = time_input.read_date(text, present, days=days, now=tx.now)
    first, last = first_and_last(period, date)
    for until in (date, min(last, present.date)):
        found = await store.contests.latest(tx.db, server_id, kind, until)
        if found and found.date >= first:
            return _public(found, tx.now)
    raise RefusedError(Reason.NO_SUCH_DAY, date=date)


async def named_board(app: App, server_id: int, kind: Kind, text: str | None) -> Contest:
    """As `named`, for a caller that needs the digits. A board that is still hidden is refused."""
    found = await named(app, server_id, kind, text)
    if not found.deal.seed:
        raise RefusedError(Reason.BOARD_HIDDEN, closes=found.closes_at)
    return found


async def by_id(app: App, server_id: int, contest_id: int) -> Contest:
    tx = app.read()
    found = await store.contests.get(tx.db, server_id, contest_id)
    if not (found and found.rules.is_scheduled):
        raise RefusedError(Reason.GONE)
    return _public(found, tx.now)


async def recent(app: App, server_id: int, kind: Kind, count: int) -> list[Contest]:
    tx = app.read()
    found = await store.contests.opened(tx.db, server_id, kind, tx.now, count)
    return [_public(contest, tx.now) for contest in found]


def _public(contest: Contest, now: datetime) -> Contest:
    return contest if contest.is_public(now) else replace(contest, deal=contest.deal.concealed())


async def _latest_opened(tx: UnitOfWork, server_id: int, kind: Kind) -> Contest | None:
    return next(iter(await store.contests.opened(tx.db, server_id, kind, tx.now, 1)), None)
