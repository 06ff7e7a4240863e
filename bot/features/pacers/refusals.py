"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class PacerReason(Reason):
    NO_SUCH_PACER = lazy("There is no such pacer. Choose 80, 100, 120 or 140.")
