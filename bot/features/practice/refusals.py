"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class PracticeReason(Reason):
    BOARD_IN_CONTEST = lazy(
        "That board is in a contest that is still open. Try once it has closed."
    )
    TIME_UP = lazy("Time is up. <b>{restart}</b> starts the clock again.")
