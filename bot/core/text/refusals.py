"""Why a request was turned down or its answer not shown, and what to do instead."""

from datetime import date, datetime

from bot.core.database.errors import Fault, StoreError
from bot.core.permissions import permission_names
from bot.core.refusals import RefusedError
from bot.core.text import labels
from bot.i18n import LazyText, Markup, _, formats, lazy, markup

# Any explanation may name these buttons.
_BUTTONS = {"start": labels.START, "restart": labels.RESTART, "rematch": labels.REMATCH}

BUG = lazy(
    "Something went wrong on my side. Your game is safe: "
    "<code>/daily</code> shows today's as it stands."
)
FLOODED = lazy("You have too many requests waiting, so I left this one out.")
FORM_TOO_SLOW = lazy("I was too slow to open the form. Press the button again.")
UNKNOWN_COMMAND = lazy("That command has changed. Restart Discord to see the new one.")
FILE_REFUSED = lazy("📎 The file that goes with this message could not be sent.")
KEPT_PRIVATE = lazy("You may not send messages in this channel, so only you can see this.")
UNSENT = lazy("I couldn't show my answer. <code>/daily</code> shows today's game as it stands.")


def explain(refusal: RefusedError) -> Markup:
    facts = {name: _shown(name, fact) for name, fact in refusal.facts.items()}
    return refusal.reason.value.fill(**_BUTTONS, **facts)


def store_fault(error: StoreError) -> Markup:
    if error.fault is Fault.DAMAGED:
        outcome = _("That was not saved.")
    else:
        outcome = _("That was not saved, and nothing earlier is lost.")
    return markup.spaced(outcome, error.fault.value)


def _shown(name: str, fact: object) -> object:
    """Dates and numbers are written as a player would type them."""
    match fact:
        case int() if name == "channel_id":
            return markup.channel(fact)
        case LazyText() | datetime():
            return fact
        case str():
            return markup.literal(fact)
        case list() if name == "permissions":
            return permission_names(fact)
        case list():
            return formats.listed([markup.code(item) for item in fact])
        case date():
            return Markup(fact.isoformat())
        case _:
            return Markup(fact)
