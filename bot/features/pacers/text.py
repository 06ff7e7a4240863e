"""A pacer's name, which always marks it as a bot, and the choice of one."""

from bot.features.pacers.model import NONE, USUAL
from bot.i18n import Markup, _, formats, lazy

BOT = lazy("Bot")
PACER = lazy("Pacer")
ADD = lazy("Add a pacer")
# Translators: a pacer set just above the player's recent mean. It must be very short.
MY_LEVEL = lazy("My level")
# Translators: no pacer. It must be very short.
NO_PACER = lazy("No bot")
ABOUT = lazy("A pacer is a bot rival, named for its score on an average board.")


def name(target: int) -> Markup:
    return _("🤖 Pacer {target}", target=target)


def label(choice: int) -> str:
    return {NONE: NO_PACER, USUAL: MY_LEVEL}.get(choice) or formats.number(choice)
