"""Time zones, from what an admin types."""

import difflib
import re
import unicodedata
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.core.refusals import RefusedError
from bot.i18n.languages import available
from bot.play.refusals import PlayReason

# An abbreviation is listed under each of its usual meanings. With several, it only suggests them.
_ABBREVIATIONS = {
    "UTC": "utc gmt",
    "America/New_York": "est edt et eastern",
    "America/Chicago": "cst cdt ct central",
    "America/Denver": "mst mdt mt mountain",
    "America/Phoenix": "mst",
    "America/Los_Angeles": "pst pdt pt pacific",
    "America/Sao_Paulo": "brt",
    "Europe/London": "gmt bst uk",
    "Europe/Dublin": "ist",
    "Europe/Berlin": "cet cest",
    "Europe/Athens": "eet eest",
    "Asia/Jerusalem": "ist",
    "Asia/Kolkata": "ist india",
    "Asia/Shanghai": "cst china beijing",
    "Asia/Seoul": "kst korea 한국 대한민국 부산 韓国",
    "Asia/Tokyo": "jst japan 日本 大阪 とうきょう 일본 오사카 동경",
    "Australia/Sydney": "aest aedt",
    "Australia/Brisbane": "aest",
}
_ANY_DATE = datetime(2026, 1, 1, tzinfo=UTC)
_OLD_STYLE = ("Etc/", "SystemV/", "posix/", "right/")


def find_zone(text: str) -> str:
    """The zone with this full name, city or abbreviation, in any case: `Asia/Seoul`, `KST`."""
    wanted = _plain(text)
    if wanted in ("utc", "etc utc"):
        return "UTC"
    if wanted in _zones():
        return _zones()[wanted]
    cities = _cities().get(wanted, [])
    # Asia/Istanbul and Europe/Istanbul are one place, and keep one time.
    if len({ZoneInfo(zone).utcoffset(_ANY_DATE) for zone in cities}) == 1:
        return cities[0]
    if len(meanings := _meanings(wanted)) == 1:
        return meanings[0]
    raise RefusedError(PlayReason.UNKNOWN_ZONE, text=text, suggestions=suggest_zones(text)[:4])


def is_zone(name: str) -> bool:
    """Whether this is exactly the name of a zone."""
    return _zones().get(_plain(name)) == name


def suggest_zones(text: str) -> list[str]:
    """Likely zones for some partly typed or misspelt text, best first. Never empty."""
    wanted = _plain(text)
    if not wanted:
        return list(_ABBREVIATIONS)
    found = _meanings(re.split(r"[\W\d]", wanted)[0])
    if re.search("[0-9]", wanted):
        # An offset says too little: it does not tell when the clocks change.
        found += _ABBREVIATIONS
    for city, zones in _cities().items():
        if city.startswith(wanted):
            found += zones
    found += [zone for name, zone in _zones().items() if wanted in name]
    if not found:
        close = difflib.get_close_matches(wanted, [*_cities(), *_zones()], n=5, cutoff=0.7)
        found = [_zones().get(name) or _cities()[name][0] for name in close]
    return list(dict.fromkeys(found or _ABBREVIATIONS))


def _meanings(abbreviation: str) -> list[str]:
    return [zone for zone, short in _ABBREVIATIONS.items() if abbreviation in _plain(short).split()]


@cache
def _zones() -> dict[str, str]:
    places = (zone for zone in available_timezones() if "/" in zone)
    return {_plain(zone): zone for zone in sorted(places) if not zone.startswith(_OLD_STYLE)}


@cache
def _cities() -> dict[str, list[str]]:
    """By their names in English, and in each language that the bot speaks."""
    cities: dict[str, list[str]] = {}
    for zone in _zones().values():
        # US/Eastern, Brazil/East and Australia/West end in a direction, not a city.
        city = _plain(zone.rpartition("/")[2])
        if not re.fullmatch("(east|west)(ern)?|north|south|central|mountain|pacific", city):
            cities.setdefault(city, []).append(zone)
    known = set(_zones().values())
    for language in available().values():
        for zone, names in language.locale.time_zones.items():
            if zone in known and "city" in names:
                cities.setdefault(_plain(names["city"]), [zone])
    return cities


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text[:100]).lower()
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.sub("[_/]", " ", unaccented).split())
