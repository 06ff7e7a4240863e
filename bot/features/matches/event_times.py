"""An event's window, from what its maker typed."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.core.refusals import RefusedError
from bot.features.matches.refusals import EventReason
from bot.play.places.calendar import ONE_DAY
from bot.play.places.time_input import coming_dates, read_minute

LONGEST_WINDOW = timedelta(days=31)
FURTHEST_START = timedelta(days=365)
# Its 120 seconds, and time to start it.
_MINUTES_PER_BOARD = 3
# Somebody who types the present time is a little late by the time that they send it.
_JUST_NOW = timedelta(minutes=5)
_UNITS = {
    word: unit
    for unit, words in {
        timedelta(minutes=1): "m min mins minute minutes 분 分 分間",
        timedelta(hours=1): "h hour hours 시간 時間",
        ONE_DAY: "d day days 일간 일동안 일후 일뒤 日間 日後",
        7 * ONE_DAY: "w week weeks 주 주일 週間",
    }.items()
    for word in words.split()
}
_SPAN = re.compile(rf"(?:in|for|\+)?([0-9]{{1,5}})({'|'.join(_UNITS)})[후뒤後]?")
_NOW = ("now", "지금", "今", "いま", "今すぐ")
_JOINER = re.compile(r"^\s*(?:at\b|,|の|t(?=[0-9]))")


def read_start(text: str, now: datetime, zone: str) -> datetime:
    """A day with no time begins at its midnight."""
    opens_at = _read(text, now, now - _JUST_NOW, zone, is_end=False)
    if opens_at < now - _JUST_NOW:
        raise RefusedError(EventReason.START_PASSED, opens=opens_at, zone=zone)
    if opens_at > now + FURTHEST_START:
        raise RefusedError(EventReason.START_TOO_FAR, days=FURTHEST_START.days)
    return max(opens_at, now)


def read_end(text: str, now: datetime, opens_at: datetime, zone: str) -> datetime:
    """A day with no time is included whole. A span, such as `3 days`, counts from the start."""
    return _read(text, now, opens_at, zone, is_end=True)


def require_window(opens_at: datetime, closes_at: datetime, boards: int) -> None:
    minutes = boards * _MINUTES_PER_BOARD
    if not timedelta(minutes=minutes) <= closes_at - opens_at <= LONGEST_WINDOW:
        raise RefusedError(
            EventReason.WINDOW,
            opens=opens_at,
            closes=closes_at,
            minutes=minutes,
            days=LONGEST_WINDOW.days,
        )


def _read(text: str, now: datetime, after: datetime, zone: str, *, is_end: bool) -> datetime:
    """The first moment past `after` that the text could mean, or else the last before it."""
    typed, local = unicodedata.normalize("NFKC", text).lower().strip(), ZoneInfo(zone)
    if typed in _NOW:
        return now
    if span := _SPAN.fullmatch("".join(typed.split())):
        return (after if is_end else now) + int(span[1]) * _UNITS[span[2]]
    today, first = now.astimezone(local).date(), after.astimezone(local).date()
    since_midnight: timedelta | None
    # The day comes first, and the longest reading of it wins. No number is cut in two.
    for cut in reversed(range(len(typed) + 1)):
        if 0 < cut < len(typed) and typed[cut - 1 : cut + 1].isdigit():
            continue
        days = coming_dates(typed[:cut], today, first) if cut else [first, first + ONE_DAY]
        if not days:
            continue
        if cut and cut == len(typed):
            if not is_end and days[0] == today:
                return now
            since_midnight = ONE_DAY if is_end else timedelta()
        elif (since_midnight := _time_of_day(typed[cut:], is_end=is_end)) is None:
            continue
        moments = [_on(day, since_midnight, local) for day in days]
        return next((each for each in moments if each > after), moments[-1])
    raise RefusedError(EventReason.UNREADABLE_MOMENT, text=text, example=today + ONE_DAY)


def _time_of_day(text: str, *, is_end: bool) -> timedelta | None:
    """As an end, `Sunday midnight` and `Sunday 24:00` are the night that follows Sunday."""
    text = _JOINER.sub("", text).strip()
    try:
        minute = read_minute(text)
    except RefusedError:
        return None
    is_past_24 = re.match(r"2[4-9](?![0-9])|2[4-9][0-9]{2}", text)
    is_midnight = is_end and minute == 0 and not text.startswith("0")
    return timedelta(days=bool(is_past_24 or is_midnight), minutes=minute)


def _on(day: date, since_midnight: timedelta, zone: ZoneInfo) -> datetime:
    return (datetime.combine(day, time(), zone) + since_midnight).astimezone(UTC)
