"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class DifficultyReason(Reason):
    FILE_TOO_LARGE = lazy("That file is too large: the limit for its kind is {megabytes} MB.")
    NO_FILE = lazy("I couldn't get that file, so try again.")
    NO_SUCH_FILE = lazy("I couldn't get that file: there is none at that path.")
    UNREADABLE_FILE = lazy("I couldn't get that file: it is a folder, or I may not read it.")
