"""Numbers, dates and lists, as the reader's language writes them.

Babel parses a pattern on every call, so what a move's reply needs is cached.
"""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from decimal import MAX_PREC, localcontext
from functools import lru_cache

from babel import dates, lists, numbers

from bot.i18n.languages import ENGLISH, Language
from bot.i18n.markup import Markup, is_markdown
from bot.i18n.reader import current_reader

# A CLDR skeleton names a date's fields, and each language orders them. English has our own order.
_ENGLISH_PATTERNS = {
    "Ed": "EEE d",
    "MMMd": "d MMM",
    "yMMMEd": "EEE d MMM y",
    "yMMMM": "MMMM y",
}


def number(value: float, decimals: int = 0) -> Markup:
    return _number(current_reader().language, value, decimals)


def percent(whole: int) -> Markup:
    return Markup(numbers.format_percent(whole / 100, locale=current_reader().language.locale))


def listed(items: Sequence[str]) -> Markup:
    """Finished pieces of text as "a, b and c"."""
    locale, shown = current_reader().language.locale, [str(item) for item in items]
    # CLDR's Korean "and" is that of official documents, where a game would write a comma.
    if locale.language == "ko":
        return Markup(", ".join(shown))
    return Markup(lists.format_list(shown, locale=locale))


def short_date(day: date) -> Markup:
    return _date(current_reader().language, day, "Ed")


def day_and_month(day: date) -> Markup:
    return _date(current_reader().language, day, "MMMd")


def long_date(day: date) -> Markup:
    return _date(current_reader().language, day, "yMMMEd")


def month(day: date) -> Markup:
    return _date(current_reader().language, day, "yMMMM")


def wall_time(minute: int) -> Markup:
    """A minute of the day, in the form that the commands read."""
    return Markup(f"{minute // 60:02}:{minute % 60:02}")


def date_and_time(moment: datetime) -> Markup:
    """In the moment's own time zone."""
    return Markup(f"{day_and_month(moment.date())} {wall_time(moment.hour * 60 + moment.minute)}")


def at_time(moment: datetime) -> Markup:
    """Markdown shows this in each reader's own time zone. Plain text needs to be told it."""
    if is_markdown():
        return Markup(f"<t:{int(moment.timestamp())}:f>")
    if zone := current_reader().zone:
        return date_and_time(moment.astimezone(zone))
    return Markup(f"{date_and_time(moment.astimezone(UTC))} UTC")


def from_now(moment: datetime) -> Markup:
    """Markdown shows "in 3 minutes", and counts down by itself. Plain text gives the time."""
    return Markup(f"<t:{int(moment.timestamp())}:R>") if is_markdown() else at_time(moment)


def time_ahead(ahead: timedelta) -> Markup:
    """Reads "in 3 minutes", or "3 minutes ago" if it is negative."""
    locale = current_reader().language.locale
    return Markup(dates.format_timedelta(ahead, threshold=1.5, add_direction=True, locale=locale))


@lru_cache(maxsize=4096)
def _number(language: Language, value: float, decimals: int) -> Markup:
    pattern = "#,##0." + "0" * decimals if decimals else "#,##0"
    # A refusal may quote a player's number, and by default Babel fails on one of over 28 digits.
    with localcontext(prec=MAX_PREC):
        return Markup(numbers.format_decimal(value, pattern, locale=language.locale))


@lru_cache(maxsize=1024)
def _date(language: Language, day: date, skeleton: str) -> Markup:
    if language is ENGLISH:
        return Markup(dates.format_date(day, _ENGLISH_PATTERNS[skeleton], locale="en"))
    noon = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
    return Markup(dates.format_skeleton(skeleton, noon, locale=language.locale))
