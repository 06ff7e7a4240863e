"""Whether players can reach the drag board."""

from bot.features.sign_in.links import Dragging, TargetType
from bot.i18n import lazy

IN_SETUP = {
    Dragging.ON: lazy("Dragging: on"),
    Dragging.TEMPORARY: lazy(
        "Dragging: on, but links stop working whenever the bot restarts. For an address that "
        "lasts, whoever runs this bot can choose Tailscale in <code>applegame init</code>."
    ),
    Dragging.DOWN: lazy(
        "⚠️ Dragging: unavailable, because the bot's tunnel is down. If this lasts, "
        "whoever runs this bot should run <code>applegame doctor</code>."
    ),
    Dragging.OFF: lazy(
        "Dragging: off, so players can only type their moves. "
        "Whoever runs this bot can turn it on with <code>applegame init</code>."
    ),
}
ADDRESS_CHANGED = lazy(
    "The game may have moved to a new address. Get a fresh link in Discord, "
    "with <code>/daily</code> for example. Your saved moves will be there."
)
DIRECT_MESSAGES = lazy("Direct messages")
ALONE = lazy("Only you so far")
_TYPE_INSTEAD = lazy("⚠️ Dragging is unavailable just now. You can still type your moves.")
_TRY_LATER = lazy("⚠️ The page is unavailable just now. Try again in a few minutes.")


def no_link(target: TargetType) -> str:
    can_type = target in (TargetType.GAME, TargetType.RACE)
    return str(_TYPE_INSTEAD if can_type else _TRY_LATER)
