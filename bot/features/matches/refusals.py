"""Why a request about a match is turned down."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class MatchReason(Reason):
    NO_SUCH_NUMBER = lazy("There is no #{number} here. The number is in its message.")
    NOT_OPEN_YET = lazy("That opens at {opens}. Its boards are hidden until then.")
    CLOSED = lazy("That has closed, so its boards can no longer be started.")
    CALLED_OFF = lazy("That was cancelled, so its boards can no longer be started.")
    CLOSING = lazy("There is not enough time left to play before that closes.")
    FOR_TWO_OTHERS = lazy("That challenge is between two other players. You can make your own.")

    NEEDS_PAGE = lazy("Challenges are played on the drag board, which this bot does not offer.")
    ONESELF = lazy("You can't challenge yourself. Choose somebody else, or nobody for everyone.")
    A_BOT = lazy("{name} is a bot, and can't play. Choose a person, or nobody for everyone.")
    NOT_HERE = lazy("{name} is not in this server.")
    REFUSES = lazy("{name} does not take challenges.")
    UNANSWERED = lazy(
        "{name} has not played your last challenge. You can ask again 48 hours after you made it."
    )
    TOO_MANY = lazy("You have {most} challenges open, which is the limit. Cancel one, or wait.")
    NOT_YOURS = lazy("Only the challenged player can decline a challenge.")
    TAKEN_UP = lazy("That challenge has been taken up, so it can no longer be cancelled.")
    NO_REMATCH = lazy("A rematch is for those who took part, once both have played.")


class EventReason(Reason):
    NEEDS_PAGE = lazy("Events are played on the drag board, which this bot does not offer.")
    NAME = lazy("An event needs a <code>name</code> of 1 to {most} characters.")
    NAME_TAKEN = lazy("Another event is called {name}. Choose a different name.")
    TOO_MANY = lazy("This server has {most} events open or to come, which is the limit.")
    ALREADY_OPEN = lazy(
        "{name} has started, so it can't be changed. Cancel it, or give a new event another name."
    )
    ALREADY_CLOSED = lazy("That event has closed, so it can no longer be cancelled.")
    UNREADABLE_MOMENT = lazy(
        "I can't read “{text}” as a time. Try Saturday 18:00, {example} 18:00 or 3 days."
    )
    START_PASSED = lazy("That start has passed: it is {opens}, as I read times in {zone}.")
    START_TOO_FAR = lazy("An event can start at most {days} days from now.")
    WINDOW = lazy(
        "That would run from {opens} to {closes}. With this many boards, "
        "an event lasts from {minutes} minutes to {days} days."
    )


class RoleReason(Reason):
    """Why an event's role cannot be given. The database holds these names."""

    GONE = lazy("That role has been deleted.")
    NOT_ASSIGNABLE = lazy("Discord decides who has that role. Choose an ordinary one.")
    HAS_POWER = lazy(
        "That role has moderating powers, in the server or in a channel, so it can't be a prize."
    )
    AUTHOR_MAY_NOT = lazy(
        "The event's maker needs <b>Manage Roles</b>, and a role of their own above that one."
    )
    AUTHOR_GONE = lazy("The event's maker has left or deleted their data, so an admin must do it.")
    BOT_MAY_NOT = lazy(
        "I need <b>Manage Roles</b>. Turn it on for my role, in Server Settings under Roles."
    )
    ABOVE_BOT = lazy("My role must be above that one. Drag it up, in Server Settings under Roles.")
    WINNER_LEFT = lazy("A winner has left the server.")
    UNREACHED = lazy("Discord did not answer about that role. Try again shortly.")
