"""The stretches of time that leaderboards add up."""

from calendar import monthrange
from datetime import date, timedelta
from enum import IntEnum

from bot.play.kinds import Counts, Rules


class Period(IntEnum):
    """Buttons carry these numbers, so they never change."""

    DAY = 0
    WEEK = 1
    MONTH = 2
    ALL = 3


def total_keys(day: date) -> dict[Period, str]:
    """The names of the stored totals that a day counts in. Weeks start on Monday."""
    year, week, _ = day.isocalendar()
    return {Period.WEEK: f"{year}-W{week:02}", Period.MONTH: f"{day:%Y-%m}", Period.ALL: "all"}


def totals_of(rules: Rules, day: date) -> list[str]:
    """The names of the stored totals that a contest counts in: none, for a race."""
    return list(total_keys(day).values()) if Counts.TOTALS in rules.counts else []


def first_and_last(period: Period, day: date) -> tuple[date, date]:
    match period:
        case Period.DAY:
            return day, day
        case Period.WEEK:
            monday = day - timedelta(days=day.weekday())
            return monday, monday + timedelta(days=6)
        case Period.MONTH:
            return day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
        case Period.ALL:
            return date.min, date.max
