"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class ReplayReason(Reason):
    BEST_KNOWN_PENDING = lazy("The solver hasn't finished that board yet. Try again in a minute.")
    STILL_OPEN = lazy("That contest is open until {closes}. No moves are shown before then.")
    NOTHING_TO_REVIEW = lazy(
        "You have no game to look back on here. A daily, sprint or race can be shown once it "
        "has closed, and a practice game once you finish it."
    )
    NOT_PLAYED = lazy("You made no move on that board.")
    DAY_NOT_PLAYED = lazy(
        "You didn't play that day, so there is nothing to review. "
        "Play <code>/daily</code> today, and you can review it tomorrow."
    )
    NO_WINNER = lazy("That board has no winner: it was practice, or nobody scored.")
