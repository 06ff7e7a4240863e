"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class RaceReason(Reason):
    NO_SUCH_RACE = lazy("Race #{number} has not been run here.")
    RACE_HIDDEN = lazy(
        "That race is only for those who can see its channel. If you can, join it in Discord."
    )
    TOO_MANY_RACES = lazy(
        "A server can have {per_server} races going at once, and a host {per_host}. "
        "Join one, cancel a lobby of yours, or wait for one to end."
    )
    HOST_ONLY = lazy("Only the lobby's host, or an admin, can do that.")
    RACE_STARTED = lazy("That race has already started.")
    RACE_OVER = lazy(
        "That race is over. Press <b>{rematch}</b>, or open another with <code>/race</code>."
    )
    RACE_NOT_OVER = lazy("That race is still going.")
    LOBBY_EXPIRED = lazy("That lobby has expired. <code>/race</code> opens another.")
    LOBBY_CANCELLED = lazy("That lobby was cancelled. <code>/race</code> opens another.")
    NOT_IN_LOBBY = lazy("You are not in that lobby.")
