"""Options that several commands take."""

from bot.core import threads
from bot.i18n import LazyText, lazy
from bot.play.boards import text as board_text
from bot.play.boards.model import LONGEST_SEED
from bot.play.contests import daily
from bot.play.kinds import NAMES
from bot.play.places.zones import suggest_zones
from bot.screens.commands import Autocomplete, Option, Suggestion
from bot.screens.context import Context
from engine.notation import MOST_CHARACTERS

_LONGEST_SHORT_TEXT = 100
_DAYS_SEARCHED = 100


def short_text(description: LazyText, autocomplete: Autocomplete | None = None) -> Option:
    return Option(description, min=1, max=_LONGEST_SHORT_TEXT, autocomplete=autocomplete)


def long_text(description: LazyText) -> Option:
    return Option(description, min=1, max=MOST_CHARACTERS)


def seed_text(description: LazyText) -> Option:
    return Option(description, min=1, max=LONGEST_SEED)


def zone_text(description: LazyText) -> Option:
    return short_text(description, _zones)


async def _zones(ctx: Context, typed: str) -> list[Suggestion]:
    return [Suggestion(zone, zone) for zone in await threads.QUICK.run(suggest_zones, typed)]


async def _recent_days(ctx: Context, typed: str) -> list[Suggestion]:
    recent = await daily.recent(ctx.app, ctx.player.server_id, _DAYS_SEARCHED)
    days = (Suggestion(board_text.day_choice(day), day.date.isoformat()) for day in recent)
    wanted = typed.strip().lower()
    return [day for day in days if wanted in f"{day.name} {day.value}".lower()]


EARLIER_DAY = short_text(
    lazy("An earlier day: yesterday, a date such as 2026-12-24, or a number such as #12"),
    _recent_days,
)
CLOSED_RACE = Option(lazy("A closed race, by its number"), min=1)
CLOSED_DAY = short_text(
    lazy("A closed day: yesterday, a date such as 2026-12-24, or a number such as #12"),
    _recent_days,
)
GAME = Option(lazy("The daily or the sprint"), choices=NAMES)
