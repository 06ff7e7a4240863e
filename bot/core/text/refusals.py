"""Why a request was turned down, and what to do instead."""

from datetime import date, datetime

from bot.core.database.errors import Fault, StoreError
from bot.core.permissions import permission_names
from bot.core.refusals import CoreReason, RefusedError
from bot.core.text import labels
from bot.i18n import LazyText, Markup, _, formats, lazy, markup
from bot.i18n.command_names import option_as_listed

# Any explanation may name these buttons.
_BUTTONS = {"start": labels.START, "restart": labels.RESTART, "rematch": labels.REMATCH}

BUG = lazy(
    "Something went wrong on my side. Your game is safe: "
    "<code>/daily</code> shows today's as it stands."
)
FLOODED = lazy("You have too many requests waiting, so I left this one out.")
FORM_TOO_SLOW = lazy("I was too slow to open the form. Press the button again.")
UNKNOWN_COMMAND = lazy("That command has changed. Restart Discord to see the new one.")

# The operator's log has each fault's full message.
_FAULTS = {
    Fault.DISK_FULL: lazy("Tell whoever runs this bot: the disk is full; free some space."),
    Fault.DISK_ERROR: lazy(
        "Tell whoever runs this bot: the disk refused a read or write; "
        "check that it is healthy and not full."
    ),
    Fault.READ_ONLY: lazy(
        "Tell whoever runs this bot: the database is read-only; make its file and folder writable."
    ),
    Fault.LOCKED: lazy(
        "Tell whoever runs this bot: another program has locked the database; close that program."
    ),
    Fault.DAMAGED: lazy(
        "Tell whoever runs this bot: the database file is damaged; restore a backup."
    ),
    Fault.STOPPING: lazy("The bot is stopping; try again once it is back."),
    Fault.OTHER: lazy("Tell whoever runs this bot: its log says why the database cannot be used."),
}


def explain(refusal: RefusedError) -> Markup:
    facts = {name: _shown(name, fact) for name, fact in _with_option_names(refusal).items()}
    return refusal.reason.value.fill(**_BUTTONS, **facts)


def store_fault(error: StoreError) -> Markup:
    if error.fault is Fault.DAMAGED:
        outcome = _("That was not saved.")
    else:
        outcome = _("That was not saved, and nothing earlier is lost.")
    return markup.spaced(outcome, _FAULTS[error.fault])


def _with_option_names(refusal: RefusedError) -> dict[str, object]:
    """Its facts, with options under the names that the reader sees."""
    facts = dict(refusal.facts)
    command = str(facts.pop("command", ""))
    match refusal.reason, facts:
        case CoreReason.ONE_OPTION_ONLY, {"options": list(options)}:
            facts["options"] = [option_as_listed(command, each) for each in options]
        case CoreReason.OUT_OF_RANGE, {"name": str(name)}:
            facts["name"] = option_as_listed(command, name)
    return facts


def _shown(name: str, fact: object) -> Markup:
    """Dates and numbers are written as a player would type them."""
    match fact:
        case int() if name == "channel_id":
            return markup.channel(fact)
        case LazyText():
            return fact.fill()
        case str():
            return markup.literal(fact)
        case list() if name == "permissions":
            return permission_names(fact)
        case list():
            return formats.listed([markup.code(item) for item in fact])
        case datetime():
            return formats.at_time(fact)
        case date():
            return Markup(fact.isoformat())
        case _:
            return Markup(fact)
