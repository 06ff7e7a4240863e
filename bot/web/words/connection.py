"""A bad connection, and moves that are not yet saved."""

from bot.i18n import lazy, lazy_ngettext
from bot.web.words import Words

WORDS: Words = {
    "offline": lazy("Offline. Reconnecting…"),
    "online": lazy("Back online."),
    "offlineUnsaved": lazy_ngettext(
        "Offline. {count} move is not saved yet.", "Offline. {count} moves are not saved yet."
    ),
    "playOn": lazy("You can play on."),
    "saving": lazy_ngettext("Saving {count} move…", "Saving {count} moves…"),
    "savingChange": lazy("Saving…"),
    "awaitingResult": lazy("Waiting for the result…"),
    "movesDropped": lazy_ngettext(
        "{count} move in {game} was taken back.", "{count} moves in {game} were taken back."
    ),
    "movesHeld": lazy_ngettext(
        "Time is up. Keep this page open: if the bot was down, {count} unsaved move will count.",
        "Time is up. Keep this page open: if the bot was down, {count} unsaved moves will count.",
    ),
    "movesCounted": lazy_ngettext(
        "{count} move in {game} has reached the bot, and counts.",
        "{count} moves in {game} have reached the bot, and count.",
    ),
    "cannotFollow": lazy_ngettext(
        "{count} unsaved move cannot follow you to a new address.",
        "{count} unsaved moves cannot follow you to a new address.",
    ),
    "startOverdue": lazy("No answer yet, and your clock may be running. Asking again…"),
    "notStarted": lazy("Your clock has not started. Press Start when you are ready."),
    "overtaken": lazy("The game had moved on in another tab or in Discord."),
}
