"""What is said when a reply cannot be shown as it was meant to be."""

from bot.i18n import lazy

FILE_REFUSED = lazy("📎 The file that goes with this message could not be sent.")
KEPT_PRIVATE = lazy("You may not send messages in this channel, so only you can see this.")
UNSENT = lazy("I couldn't show my answer. <code>/daily</code> shows today's game as it stands.")
