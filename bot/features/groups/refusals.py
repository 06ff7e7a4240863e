"""Why the bot will not play in a group."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class GroupReason(Reason):
    GROUPS_OFF = lazy("Whoever runs this bot keeps it to the servers that it has joined.")
    GROUPS_FULL = lazy(
        "I already play in as many chats as my owner allows. "
        "You can still use <code>/practice</code> in a direct message with me."
    )
