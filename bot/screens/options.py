"""Options that several commands take."""

from bot.core import threads
from bot.game import daily
from bot.game.dealing import LONGEST_SEED
from bot.game.zones import suggest_zones
from bot.i18n import LazyText, lazy
from bot.model.kinds import Kind
from bot.screens.commands import Autocomplete, Option, Suggestion
from bot.screens.context import Context
from bot.text import boards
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
    days = (Suggestion(boards.day_choice(day), day.date.isoformat()) for day in recent)
    wanted = typed.strip().lower()
    return [day for day in days if wanted in f"{day.name} {day.value}".lower()]


EARLIER_DAY = short_text(
    lazy("An earlier day: yesterday, a date such as 2026-12-24, or a number such as #12"),
    _recent_days,
)
CLOSED_DAY = short_text(
    lazy("A closed day: yesterday, a date such as 2026-12-24, or a number such as #12"),
    _recent_days,
)
GAME = Option(
    lazy("The daily or the sprint"),
    choices={Kind.DAILY: lazy("Daily"), Kind.SPRINT: lazy("Sprint")},
)
