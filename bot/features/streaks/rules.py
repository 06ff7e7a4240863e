"""Streaks: dates played in a row. A date that an outage took breaks none."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import timedelta
from itertools import pairwise, takewhile
from typing import NamedTuple

from bot.core.app import App
from bot.play.contests.model import Contest, Schedule
from bot.play.kinds import RULES, Counts, Kind
from bot.play.outages import store as outage_store
from bot.play.outages.model import Outage
from bot.play.places import calendar
from bot.play.places import store as place_store
from bot.play.places.model import PlaceType
from bot.play.scores import store as score_store

# With less than this, a player may have had no chance.
LEAST_UPTIME = timedelta(hours=6)


class Streak(NamedTuple):
    current: int
    best: int
    # The unplayed dates that the current streak has outlived.
    days_excused: int


def streak(played: Sequence[int], today: int, excused: Collection[int] = ()) -> Streak:
    """From the `sequence`s of the days played, in order. It lives until today closes unplayed.

    An excused day that was not played adds nothing.
    """

    def follows(last: int | None, day: int) -> bool:
        return last is not None and all(between in excused for between in range(last + 1, day))

    run = best = 0
    last = None
    for day in played:
        run = run + 1 if follows(last, day) else 1
        best, last = max(best, run), day
    if not follows(last, today):
        return Streak(0, best, 0)
    return Streak(run, best, len(set(range(played[-run], today)) - set(played)))


async def streak_on(app: App, day: Contest, user_id: int) -> Streak:
    return (await streaks_on(app, day, [user_id]))[user_id]


async def streaks_on(app: App, day: Contest, user_ids: Iterable[int]) -> dict[int, Streak]:
    db, excused, found = app.slow_read().db, await days_away(app, day.server_id), {}
    for user_id in user_ids:
        played = await score_store.streak_days(db, day.server_id, user_id, day.date)
        found[user_id] = streak(played, day.sequence, excused)
    return found


async def server_streak(app: App, today: Contest) -> int:
    """The run of earlier days on which somebody played a game that counts toward a streak."""
    uow, played = app.slow_read(), set[int]()
    dates = today.date.min, today.date - calendar.ONE_DAY
    for kind, rules in RULES.items():
        if Counts.STREAK in rules.counts:
            days = await score_store.by_day(uow.db, today.server_id, kind, None, dates, uow.now)
            played.update(day.sequence for day in days if day.players)
    return streak(sorted(played), today.sequence, await days_away(app, today.server_id)).current


async def days_away(app: App, server_id: int) -> set[int]:
    """The `sequence`s of the server's past dates that break no streak.

    The bot was up for under `LEAST_UPTIME`, or a restore may have lost games of that date.
    """
    db = app.slow_read().db
    if (await place_store.get(db, server_id)).type is PlaceType.LOCAL:
        # Its players start the game themselves.
        return set()
    opened = await outage_store.days_opened(db, server_id, Kind.DAILY)
    outages = await outage_store.after(db, opened[0].opens_at) if opened else []
    restores = await outage_store.restores(db)
    # Nobody knows when a lost database stopped, only that it was before the bot came back.
    lost = [each for each in outages if any(each.began_at <= at < each.ended_at for at in restores)]
    return {
        day.sequence
        for day in _every_day(opened)
        if _was_away(day, outages) or any(each.within(day.opens_at, day.closes_at) for each in lost)
    }


def _every_day(opened: Sequence[Schedule]) -> Iterator[Schedule]:
    """All but the last, and the dates between them, on which nobody opened a board."""
    for day, following in pairwise(opened):
        while day.sequence < following.sequence:
            yield day
            if day.closes_at >= following.opens_at:
                break
            day = calendar.schedule_at(day.closes_at, following.zone, day)


def _was_away(day: Schedule, outages: Sequence[Outage]) -> bool:
    first = bisect_right(outages, day.opens_at, key=lambda outage: outage.ended_at)
    during = takewhile(lambda outage: outage.began_at < day.closes_at, outages[first:])
    down = sum((outage.within(day.opens_at, day.closes_at) for outage in during), timedelta())
    return bool(down) and day.closes_at - day.opens_at - down < LEAST_UPTIME
