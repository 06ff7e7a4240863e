"""The home screen."""

from bot.core.text import labels
from bot.i18n import lazy, lazy_ngettext
from bot.web.words import Words

WORDS: Words = {
    "continue": lazy("Continue"),
    "seeResult": labels.MY_RESULT,
    "attemptSpent": lazy("You have had today's attempt."),
    "streak": lazy_ngettext("{count}-day streak", "{count}-day streak"),
    "havePlayed": lazy_ngettext("{count} has played", "{count} have played"),
    "closes": lazy("Closes {time}"),
    "races": lazy("Races"),
    "aboutRaces": lazy("Everyone at once, on one board"),
    "newRace": lazy("New race"),
    "watch": lazy("Watch"),
    "playerCount": lazy_ngettext("{count} player", "{count} players"),
    "minutesShort": lazy_ngettext("{count} min", "{count} min"),
    "practice": lazy("Practice"),
    "aboutPractice": lazy("Any board, with undo and hints"),
    "difficulty": lazy("Difficulty"),
    # Translators: a board of any difficulty. It must be very short.
    "anyGrade": lazy("Any"),
    "withClock": lazy("Against the clock: 120 s"),
    "newBoard": labels.NEW_BOARD,
    "deal": lazy("Deal the board"),
    "gameIsKept": lazy(
        "A game in which you have moved is kept, under {list}.", list=lazy("Past games")
    ),
}
