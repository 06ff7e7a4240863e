"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class SprintReason(Reason):
    SPRINT_NEEDS_PAGE = lazy(
        "The sprint is played by dragging on a web page, and whoever runs this bot has not "
        "turned that page on. You can still play <code>/daily</code> and <code>/race</code>."
    )
