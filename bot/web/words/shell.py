"""Words on every screen."""

from bot.core.text import labels
from bot.i18n import lazy, lazy_ngettext
from bot.web.words import Words

WORDS: Words = {
    "name": lazy("Apple Game"),
    "needsScript": lazy("This page needs JavaScript."),
    "loadFailed": lazy("The page did not load in full. Trying again…"),
    "loadStopped": lazy(
        "The game could not be loaded. Reload the page to try again. If you are inside Discord, "
        "play in a browser instead, by the link that <code>/daily</code> gives you."
    ),
    "connecting": lazy("Connecting…"),
    "unreachable": lazy("The game's server cannot be reached. Check your connection."),
    "problem": lazy("That did not open"),
    "noSuchGame": lazy("There is no game at this address."),
    "tryAgain": lazy("Try again"),
    "home": lazy("Home"),
    "back": lazy("Back"),
    "close": lazy("Close"),
    "cancel": labels.CANCEL,
    "dismiss": lazy("Dismiss"),
    "previous": labels.PREVIOUS,
    "next": labels.NEXT,
    "play": labels.PLAY,
    "leaderboard": labels.LEADERBOARD,
    "stats": lazy("My stats"),
    "pastGames": lazy("Past games"),
    "help": lazy("Help"),
    "stars": lazy_ngettext("{count} of 5 stars", "{count} of 5 stars"),
    "bestKnown": lazy("Best known {score}"),
    # Translators: the unit beside a score that is shown in large digits.
    "apples": lazy_ngettext("apple", "apples"),
    "morePlayers": lazy_ngettext("+{count} more", "+{count} more"),
}
