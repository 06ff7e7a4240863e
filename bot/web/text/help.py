"""The page's help. Each section is a title and its paragraphs, and the page asks for it by name."""

from bot.core.text import labels
from bot.i18n import lazy

SECTIONS = {
    "rule": (
        lazy("How to play"),
        lazy(
            "Drag a box around apples that add up to 10. They go, and you score one for each. "
            "A box may span gaps, and the game ends when no move is left."
        ),
        lazy(
            "You can also tap two opposite corners. "
            "With a keyboard, the arrows move and Space marks each corner."
        ),
    ),
    "daily": (
        lazy("The daily"),
        lazy(
            "Everyone in your server gets the same board each day. You have one attempt, "
            "with no clock and no undo, and you can leave and come back until it closes."
        ),
        lazy("Its review opens once it has closed, so that nobody sees a good move early."),
    ),
    "sprint": (
        lazy("The sprint"),
        lazy(
            "A second board each day, hidden until you press {start}. You have one attempt of "
            "120 seconds, and the clock runs on if you reload or leave.",
            start=labels.START,
        ),
        lazy(
            "Up to three members who have finished run beside you as ghosts. You see their score "
            "at the same second, never their moves. You can stop being a ghost in your settings."
        ),
    ),
    "races": (
        lazy("Races"),
        lazy(
            "Open a lobby, and start it when everyone is in. You all get the same board for two "
            "minutes, unless the host chooses longer. The most apples wins."
        ),
    ),
    "practice": (
        lazy("Practice"),
        lazy(
            "Play as many boards as you like, with undo and hints, and with or without the "
            "original game's 120 seconds. Practice is on no leaderboard."
        ),
        lazy(
            "It can set your personal best if you choose the clock but no stars before you deal, "
            "and never press {undo}, {hint} or {restart}.",
            undo=labels.UNDO,
            hint=labels.HINT,
            restart=labels.RESTART,
        ),
    ),
    "stars": (
        lazy("Stars"),
        lazy(
            "Stars say how hard a board is, from none to five. They come from the sum of its "
            "digits, because big digits are harder to clear. No board is ever tuned."
        ),
    ),
    "best-known": (
        lazy("Best known"),
        lazy(
            "This is the highest score that a computer search found on the board, with no clock. "
            "It is far above a good score for a person, but it can be beaten."
        ),
    ),
    "link": (
        lazy("Your link"),
        lazy(
            "Your link signs you in for 48 hours. Whoever has it can play as you, "
            "so do not share it."
        ),
        lazy(
            "Signing out ends this link. In Discord, "
            "<code>/mydata</code> ends all your links, and exports or deletes your data."
        ),
    ),
}
