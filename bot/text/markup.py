"""Discord's markdown, which all our text is written in. The terminal translates it."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_MASS_MENTION = re.compile("@(?=everyone|here)")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_LONGEST_NAME = 32


def literal(text: str, most: int = 100) -> str:
    """Somebody's text, on one line, shown as typed: it cannot format, link or mention."""
    shortened = text if len(text) <= most else text[: most - 1] + "…"
    visible = "".join(
        " " if unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") else each
        for each in _DIRECTION_CONTROLS.sub("", shortened)
    )
    escaped = _MASS_MENTION.sub("@\u200b", _PUNCTUATION.sub(r"\\\g<0>", visible))
    if any(unicodedata.bidirectional(each) in ("R", "AL") for each in visible):
        # Isolated, or a right-to-left name would swap places with the numbers beside it.
        return f"\u2068{escaped}\u2069"
    return escaped


def name(text: str) -> str:
    return literal(text, _LONGEST_NAME)


def at_time(moment: datetime) -> str:
    """Each reader sees this in their own time zone."""
    return f"<t:{int(moment.timestamp())}:f>"


def from_now(moment: datetime) -> str:
    """Reads "in 3 minutes", and counts down by itself."""
    return f"<t:{int(moment.timestamp())}:R>"


def short_date(day: date) -> str:
    return f"{day:%a} {day.day}"


def long_date(day: date) -> str:
    return f"{short_date(day)} {day:%b %Y}"


def wall_time(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def role(server_id: int, role_id: int) -> str:
    # The role that everyone has shares the server's id, and has no mention of the usual form.
    return "@everyone" if role_id == server_id else f"<@&{role_id}>"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(items: Sequence[str], last_word: str = "and") -> str:
    return f" {last_word} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def names(everyone: Sequence[str], most: int) -> str:
    """The first few people, and how many more there are."""
    shown = [name(each) for each in everyone[:most]]
    if others := len(everyone) - len(shown):
        shown.append(f"{others:,} more")
    return listed(shown)


def lines(*parts: str | None) -> str:
    """One line each, leaving out the empty ones."""
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
