"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class CoachReason(Reason):
    REVIEW_OUTDATED = lazy(
        "That game has changed since this review. Review it again once it is over."
    )
