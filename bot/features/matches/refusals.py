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

    NEEDS_PAGE = lazy("Challenges are played on the drag board, which this bot does not offer.")
    ONESELF = lazy("You can't challenge yourself. Choose somebody else, or nobody for everyone.")
    NOT_HERE = lazy("{name} is not in this server.")
    REFUSES = lazy("{name} does not take challenges.")
    UNANSWERED = lazy(
        "{name} has not played your last challenge. You can ask again 48 hours after you made it."
    )
    TOO_MANY = lazy("You have {most} challenges open, which is the limit. Cancel one, or wait.")
    NOT_YOURS = lazy("Only the challenged player can decline a challenge.")
    TAKEN_UP = lazy("That challenge has been taken up, so it can no longer be called off.")
    NO_REMATCH = lazy("A rematch is for those who took part, once both have played.")
