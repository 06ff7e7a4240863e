"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class WatchReason(Reason):
    NOT_OFFERED = lazy(
        "You can't watch that game beside this one. Open Watch from your past games, and choose "
        "from its list."
    )
