"""Why a browser is not signed in. The page adds what to press."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class SignInReason(Reason):
    NOT_SIGNED_IN = lazy("This browser is not signed in. Your games are safe.")
    NEW_PLACE = lazy("This browser is not signed in to that server or chat.")
    BAD_LINK = lazy("That link is incomplete or out of date.")
    LINK_EXPIRED = lazy("That link has expired.")
    LINK_USED = lazy("That link has been used. Each one signs in one browser, once.")
    SIGNED_OUT = lazy("That link has been signed out.")
    OTHER_PLAYER = lazy(
        "This link is for {arriving}, and this browser is signed in as {present}. "
        "Switching signs {present} out here."
    )
    LEFT_SERVER = lazy("You are no longer in that server, so you have been signed out.")
    AWAY_FROM_CHAT = lazy("You have not used the bot in that chat for a week. Your games are safe.")
    GROUPS_OFF = lazy("Whoever runs this bot keeps it to the servers that it has joined.")
