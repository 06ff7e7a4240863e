"""Why Discord has not vouched for a player, who then gets nothing."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class ActivityReason(Reason):
    ACTIVITY_OFF = lazy("Whoever runs this bot has not turned on playing inside Discord.")
    BAD_CODE = lazy("Discord did not accept that login. Try again.")
    NOT_IN_INSTANCE = lazy(
        "Discord does not list you in this Activity. Close it, and open it again."
    )
    BAD_SECRET = lazy(
        "Discord refused this bot's own login. Tell whoever runs it to look at its log."
    )
    UNREACHABLE = lazy("Discord could not confirm who you are just now. Try again.")
    BUSY = lazy(
        "Too many sign-ins are arriving just now. Try again in a minute, or open the game by a "
        "button on the daily post."
    )
