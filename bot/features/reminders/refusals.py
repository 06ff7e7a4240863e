"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class ReminderReason(Reason):
    NEEDS_TIME = lazy("Choose a <code>time</code> for the reminder too.")
