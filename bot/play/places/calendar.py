"""Which day it is in a server, and when that day opens and closes."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.play.contests.model import Schedule

ONE_DAY = timedelta(days=1)


def schedule_at(now: datetime, zone: str, latest: Schedule | None) -> Schedule:
    """The contest that is open at `now`, given the last one that was opened.

    A new zone applies from the one after `latest`. That one opens when `latest` closes, and
    takes the next date that is not already over in the new zone.
    """
    first = local_date(now, zone)
    if latest is None:
        number = sequence = 1
        opens_at = _start_of(first, zone)
    elif now < latest.closes_at:
        return latest
    else:
        following = max(latest.date + ONE_DAY, local_date(latest.closes_at, zone))
        first = max(first, following)
        number = latest.number + (first - latest.date).days
        sequence = latest.sequence + 1 + (first - following).days
        opens_at = latest.closes_at if first == following else _start_of(first, zone)
    return Schedule(
        date=first,
        number=number,
        sequence=sequence,
        zone=zone,
        opens_at=opens_at,
        closes_at=_start_of(first + ONE_DAY, zone),
    )


def one_off(number: int, zone: str, opens_at: datetime, closes_at: datetime) -> Schedule:
    """For a contest that follows no calendar, such as a race. It is dated by its opening."""
    day = local_date(opens_at, zone)
    return Schedule(
        date=day, number=number, sequence=number, zone=zone, opens_at=opens_at, closes_at=closes_at
    )


def local_date(moment: datetime, zone: str) -> date:
    return moment.astimezone(ZoneInfo(zone)).date()


def at_minute(day: Schedule, minute: int, zone: str | None = None) -> datetime:
    """When the day's wall clock, or another `zone`'s, shows this minute, kept within the day.

    A time that a clock change skips comes an hour later; one that it repeats counts once.
    """
    wall = time(*divmod(minute, 60))
    if zone is None:
        moment = _from_wall_clock(day.date, wall, day.zone)
    else:
        first = local_date(day.opens_at, zone)
        moment = _from_wall_clock(first, wall, zone)
        if moment < day.opens_at:
            moment = _from_wall_clock(first + ONE_DAY, wall, zone)
    return max(day.opens_at, min(moment, day.closes_at - timedelta(minutes=1)))


def _start_of(day: date, zone: str) -> datetime:
    return _from_wall_clock(day, time(), zone)


def _from_wall_clock(day: date, wall: time, zone: str) -> datetime:
    return datetime.combine(day, wall, ZoneInfo(zone)).astimezone(UTC)
