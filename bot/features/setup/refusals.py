"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class SetupReason(Reason):
    NEEDS_CHANNEL = lazy("Choose a <code>channel</code> for the daily post too.")
