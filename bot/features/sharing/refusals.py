"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class SharingReason(Reason):
    STRUCK = lazy("An admin has struck that score, so it cannot be shared.")
    UNRANKED = lazy("An admin has unranked you here, so that result cannot be shared.")
    ALREADY_SHARED = lazy("You have already shared that result.")
