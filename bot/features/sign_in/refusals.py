"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class SignInReason(Reason):
    BAD_LINK = lazy("That link is not valid.")
    LINK_EXPIRED = lazy("That link has expired.")
    SIGNED_OUT = lazy("That link has been signed out.")
    LEFT_SERVER = lazy("You are no longer in that server, so you have been signed out.")
