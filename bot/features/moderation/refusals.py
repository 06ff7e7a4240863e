"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class ModerationReason(Reason):
    NO_SUCH_GAME = lazy("That member has no game on that board.")
    NEEDS_MEMBER = lazy("Name the <code>member</code> whose game you want to see.")
    NO_GAMES_HERE = lazy("That member has no games in this server.")
