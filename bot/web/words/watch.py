"""Watch."""

from bot.features.watch.text import WATCH
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "watchGame": WATCH,
    "watchOf": lazy("Watch: {game}"),
    "watchBeside": lazy("Compare with"),
    "watchAlone": lazy("Nobody"),
    "watchPlay": lazy("Play back"),
    "watchPause": lazy("Pause"),
    "watchSpeed": lazy("Speed: {times}×"),
    "watchPosition": lazy("Position in the game"),
    "watchMove": lazy("Move {number}"),
    "watchAhead": lazy("{count} ahead"),
    "watchBehind": lazy("{count} behind"),
    "watchLevel": lazy("Level"),
    "watchWon": lazy("Won here"),
    "watchLost": lazy("Lost here"),
    # Translators: the moment at which the winner took the lead for good. Keep it short.
    "watchLastLead": lazy("Final lead"),
    "watchLesson": lazy("Lesson {number}"),
    "watchBetter": lazy("You played the blue move. The green one was better."),
    "watchWhy": lazy("See why"),
}
