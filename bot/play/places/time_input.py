"""Days and times as people type them, in English, Korean or Japanese, whatever their language."""

import re
import unicodedata
from datetime import MAXYEAR, MINYEAR, date, timedelta

from bot.core.refusals import RefusedError
from bot.play.contests.model import Schedule
from bot.play.places.calendar import ONE_DAY
from bot.play.refusals import PlayReason

# The hours that each part of the day covers. The evening and the night run on past 24.
_PARTS_OF_DAY = {
    word: hours
    for hours, words in {
        range(0, 12): "am a.m. a.m a 오전 午前",
        range(12, 24): "pm p.m. p.m p 오후 午後",
        range(0, 8): "새벽 未明 早朝 明け方",
        range(3, 12): "아침 朝",
        range(7, 19): "낮 昼",
        range(15, 25): "저녁 夕方",
        range(18, 29): "밤 夜 晩",
        range(21, 30): "심야 한밤중 深夜 夜中 真夜中",
    }.items()
    for word in words.split()
}
_PART = "|".join(map(re.escape, _PARTS_OF_DAY))
_TIME = re.compile(
    rf"(?:(?P<before>{_PART})の?)?(?P<hour>[0-9]{{1,2}})"
    r"(?:(?P<oclock>[시時])(?:(?P<past>[0-9]{1,2})[분分]?|(?P<half>[반半]))?"
    r"|[:.h]?(?P<minute>[0-9]{2}))?"
    rf"(?P<after>{_PART})?[에に]?"
)
_NAMED_HOURS = {"noon": 12, "정오": 12, "正午": 12, "midnight": 0, "자정": 0}
# Without its space, `2 1` would pass for 21.
_SPLIT_NUMBER = re.compile(r"\d\s+\d(?!\d)")
_KOREAN_HOURS = (
    "한",
    "두",
    "세",
    "네",
    "다섯",
    "여섯",
    "일곱",
    "여덟",
    "아홉",
    "열",
    "열한",
    "열두",
)
_NUMERALS = str.maketrans(
    "〇零一二三四五六七八九十영일이삼사오육칠팔구십", "00123456789x0123456789x"
)
_SPELLED = re.compile(
    rf"(?:{'|'.join(_KOREAN_HOURS)})(?=시)|[〇零一二三四五六七八九十영일이삼사오육칠팔구십]+(?=[시분時分])"
)

_NAMED_DAYS = {
    word: days
    for days, words in {
        -2: "그제 그저께 一昨日 おととい",
        -1: "yesterday 어제 어저께 昨日 きのう",
        0: "today 오늘 今日 本日 きょう",
        1: "tomorrow 내일 明日 あした",
    }.items()
    for word in words.split()
}
_DAYS_AGO = re.compile(r"([0-9]{1,4})(?:days?ago|일전|日前)")
_NUMBER = re.compile(r"(?:daily|데일리|デイリー|제|第)?#?([0-9]{1,5})[회回번番]?")
_DATE = re.compile(r"([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})\.?")
_DATE_IN_WORDS = re.compile(r"(?:(?:([0-9]{4})[년年])?([0-9]{1,2})[월月])?([0-9]{1,2})[일日]")
# Only a day past the 12th shows which number is the month.
_MONTH_AND_DAY = re.compile(r"()([0-9]{1,2})/(1[3-9]|[23][0-9])")
_WEEKDAY = re.compile(r"\(\w{1,3}\)$|(?<=[일日])\w(?:요일|曜日?)$")
_WEEKDAYS = {
    name: number
    for number, names in enumerate(
        (
            "monday mon 월요일 월 月曜日 月曜",
            "tuesday tue tues 화요일 화 火曜日 火曜",
            "wednesday wed 수요일 수 水曜日 水曜",
            "thursday thu thur thurs 목요일 목 木曜日 木曜",
            "friday fri 금요일 금 金曜日 金曜",
            "saturday sat 토요일 토 土曜日 土曜",
            "sunday sun 일요일 일 日曜日 日曜",
        )
    )
    for name in names.split()
}
# A date with no year that is this near ahead means the one to come, and not last year's.
_NEAR_FUTURE = timedelta(days=31)


def read_minute(text: str) -> int:
    """Minutes after midnight, from `9`, `21.30`, `9:30 pm`, `오후 8시` or `20時半`."""
    squeezed = _squeezed(text)
    if squeezed in _NAMED_HOURS:
        return _NAMED_HOURS[squeezed] * 60
    match = _TIME.fullmatch(_SPELLED.sub(_in_digits, squeezed))
    if match and not _SPLIT_NUMBER.search(text):
        hour = _hour(match)
        minute = 30 if match["half"] else int(match["minute"] or match["past"] or 0)
        if hour is not None and minute < 60:
            return hour * 60 + minute
    raise RefusedError(PlayReason.UNREADABLE_TIME, text=text)


def read_date(text: str, current: Schedule) -> date:
    """The date of the current contest or an earlier one: `yesterday`, `12月24日` or `#12`."""
    squeezed = _WEEKDAY.sub("", _squeezed(text))
    today = current.date
    try:
        if match := _NUMBER.fullmatch(squeezed):
            chosen = current.date + (int(match[1]) - current.number) * ONE_DAY
        else:
            chosen = _date(squeezed, today)
    except (ValueError, OverflowError):
        raise RefusedError(PlayReason.UNREADABLE_DAY, text=text, example=today) from None
    if chosen > today:
        raise RefusedError(PlayReason.FUTURE_DAY, today=today)
    return chosen


def coming_dates(text: str, today: date, first: date) -> list[date]:
    """What a day could mean, the nearest first, or nothing if the text is not one.

    A weekday, or a date with no year, is looked for from `first` on.
    """
    squeezed = _WEEKDAY.sub("", _squeezed(text))
    if squeezed in _NAMED_DAYS:
        return [today + _NAMED_DAYS[squeezed] * ONE_DAY]
    year_ahead = (first + days * ONE_DAY for days in range(366))
    if squeezed in _WEEKDAYS:
        return [each for each in year_ahead if each.weekday() == _WEEKDAYS[squeezed]][:2]
    match = _DATE.fullmatch(squeezed) or _DATE_IN_WORDS.fullmatch(squeezed)
    if (match := match or _MONTH_AND_DAY.fullmatch(squeezed)) is None:
        return []
    year, month, day = (int(part or 0) for part in match.groups())
    if not match[1]:
        return [each for each in year_ahead if each.day == day and month in (0, each.month)][:1]
    try:
        # The calendar's first and last years overflow in some time zones.
        return [date(year, month, day)] if MINYEAR < year < MAXYEAR else []
    except ValueError:
        return []


def _in_digits(spelled: re.Match[str]) -> str:
    """`여덟` is 8, and `二十五` is 25."""
    if spelled[0] in _KOREAN_HOURS:
        return str(_KOREAN_HOURS.index(spelled[0]) + 1)
    tens, has_ten, units = spelled[0].translate(_NUMERALS).partition("x")
    return f"{tens or 1}{units or 0}" if has_ten else tens


def _hour(time: re.Match[str]) -> int | None:
    """On the 24-hour clock, or None if that part of the day has no such hour."""
    hour = int(time["hour"])
    if time["before"] and time["after"]:
        return None
    if part := time["before"] or time["after"]:
        if part.isascii() and not 1 <= hour <= 12:
            return None
        readings = [hour] if hour > 12 else range(hour % 12, 36, 12)
        return next((each % 24 for each in readings if each in _PARTS_OF_DAY[part]), None)
    # Japanese timetables count on through the night: 25時 is 01:00.
    return hour % 24 if hour <= (29 if time["oclock"] else 24) else None


def _date(text: str, today: date) -> date:
    if text in _NAMED_DAYS:
        return today + _NAMED_DAYS[text] * ONE_DAY
    if match := _DAYS_AGO.fullmatch(text):
        return today - int(match[1]) * ONE_DAY
    match = _DATE.fullmatch(text) or _DATE_IN_WORDS.fullmatch(text)
    match = match or _MONTH_AND_DAY.fullmatch(text)
    if match is None:
        raise ValueError(text)
    year, month, day = match[1], match[2], int(match[3])
    if year:
        return date(int(year), int(month), day)
    if month:
        latest = today + _NEAR_FUTURE
        has_come = (int(month), day) <= (latest.month, latest.day)
        return date(latest.year if has_come else latest.year - 1, int(month), day)
    last_month = today.replace(day=1) - ONE_DAY
    return (today if day <= today.day else last_month).replace(day=day)


def _squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).lower().split())
