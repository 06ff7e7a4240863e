"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class TrainingReason(Reason):
    NO_SUCH_PUZZLE = lazy("That puzzle is gone. Open Training for another.")
    NO_SUCH_LESSON = lazy("That lesson is gone. Open Training for another.")
    NO_SUCH_ROUND = lazy("That round is gone. Open Training for another.")
