"""A place's past winners. They are read afresh, so they follow every strike."""

from datetime import date
from enum import IntEnum
from typing import NamedTuple

from bot.core.app import App
from bot.features.matches import results, table_store, winner_store
from bot.features.matches.model import Match, Standing
from bot.play.contests import daily
from bot.play.contests.periods import Period, total_keys
from bot.play.kinds import Kind
from bot.play.places import calendar

_PAGE_SIZE = 5
_LAST_PAGE = 10_000


class Shelf(IntEnum):
    """Buttons carry these numbers, so they never change."""

    EVENTS = 0
    WEEKS = 1


class Win(NamedTuple):
    # The event, or else the game that was totalled over a week.
    of: Match | Kind
    # The event's last day, or the week's first.
    day: date
    winners: list[Standing]


class PastWinners(NamedTuple):
    shelf: Shelf
    wins: list[Win]
    page: int
    has_more: bool


async def past(app: App, server_id: int, shelf: Shelf | None, page: int = 1) -> PastWinners:
    """With no shelf named, the events, unless there have been none."""
    page = max(1, min(page, _LAST_PAGE))
    today, skip = await daily.today(app, server_id), (page - 1) * _PAGE_SIZE
    db, wins = app.slow_read().db, []
    if shelf is not Shelf.WEEKS:
        closed = await winner_store.closed_events(db, server_id, app.now(), skip, _PAGE_SIZE + 1)
        for match in closed[:_PAGE_SIZE]:
            day = calendar.local_date(match.closes_at - match.rules.grace, today.zone)
            wins.append(Win(match, day, await table_store.trophies(db, match)))
        if closed or shelf is Shelf.EVENTS:
            return PastWinners(Shelf.EVENTS, wins, page, len(closed) > _PAGE_SIZE)
    this_week = total_keys(today.date)[Period.WEEK]
    weeks = await winner_store.weeks_before(db, server_id, this_week, skip, _PAGE_SIZE + 1)
    for week in weeks[:_PAGE_SIZE]:
        for kind in Kind.DAILY, Kind.SPRINT:
            if top := await winner_store.top_of_week(db, server_id, kind, week):
                wins.append(Win(kind, date.fromisoformat(f"{week}-1"), results.winners(top)))
    return PastWinners(Shelf.WEEKS, wins, page, len(weeks) > _PAGE_SIZE)


async def events_won(app: App, server_id: int, user_id: int) -> list[Match]:
    won = await table_store.won_by(app.read().db, user_id)
    return [match for match in won if match.server_id == server_id]
