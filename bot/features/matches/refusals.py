"""Why a request about a match is turned down."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class MatchReason(Reason):
    NOT_OPEN_YET = lazy("That opens at {opens}. Its boards are hidden until then.")
    CLOSED = lazy("That has closed, so its boards can no longer be started.")
    CALLED_OFF = lazy("That was called off, so its boards can no longer be started.")
    CLOSING = lazy("There is not enough time left to play before that closes.")
    FOR_TWO_OTHERS = lazy("That challenge is between two other players. You can make your own.")
    ALREADY_OPEN = lazy("That has already started, so it can no longer be changed.")
