"""What help says of each feature."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.text import labels
from bot.i18n import lazy


class Topic(NamedTuple):
    # One line of `/help` on a phone, where only the games are on the first screen.
    commands: str = ""
    summary: str = ""
    is_game: bool = False
    # A card in the page's help. A screen can also show it alone, by its id.
    id: str = ""
    title: str = ""
    paragraphs: Sequence[str] = ()


TOPICS = (
    Topic(
        id="rule",
        title=lazy("How to play"),
        paragraphs=[
            lazy(
                "Drag a box around apples that add up to 10. They go, and you score one for each. "
                "A box may span gaps, and the game ends when no move is left."
            ),
            lazy(
                "You can also tap two opposite corners. "
                "With a keyboard, the arrows move and Space marks each corner."
            ),
        ],
    ),
    Topic(
        commands="daily",
        summary=lazy("today's board, one attempt"),
        is_game=True,
        id="daily",
        title=lazy("The daily"),
        paragraphs=[
            lazy(
                "Everyone in your group gets the same board each day. You have one attempt, "
                "with no clock and no undo, and you can leave and come back until it closes."
            ),
            lazy("Its review opens once it has closed, so that nobody sees a good move early."),
        ],
    ),
    Topic(
        commands="sprint",
        summary=lazy("120 seconds, once a day"),
        is_game=True,
        id="sprint",
        title=lazy("The sprint"),
        paragraphs=[
            lazy(
                "A second board each day, hidden until you press {start}. You have one attempt of "
                "120 seconds, and the clock runs on if you reload or leave.",
                start=labels.START,
            ),
            lazy(
                "Up to three members who have finished run beside you as ghosts. You see their "
                "score at the same second, never their moves. You can stop being a ghost in your "
                "settings."
            ),
        ],
    ),
    Topic(
        commands="race",
        summary=lazy("everyone at once, on a clock"),
        is_game=True,
        id="races",
        title=lazy("Races"),
        paragraphs=[
            lazy(
                "Open a lobby, and start it when everyone is in. You all get the same board for "
                "two minutes, unless the host chooses longer. The most apples wins."
            )
        ],
    ),
    Topic(
        commands="challenge",
        summary=lazy("a friend, now or later"),
        is_game=True,
        id="challenges",
        title=lazy("Challenges"),
        paragraphs=[
            lazy(
                "Challenge one player or everyone. You each have one attempt of 120 seconds on "
                "the same hidden board, at any time within 48 hours. Declining costs nothing."
            )
        ],
    ),
    Topic(
        commands="practice",
        summary=lazy("with undo and hints"),
        is_game=True,
        id="practice",
        title=lazy("Practice"),
        paragraphs=[
            lazy(
                "Play as many boards as you like, with undo and hints, and with or without the "
                "original game's 120 seconds. Practice is on no leaderboard."
            ),
            lazy(
                "Against the clock you race a pacer, which is a bot, and on a board that you have "
                "played, your own ghost. On the page, the N key deals the next board."
            ),
            lazy(
                "It can set your personal best if you choose the clock but no stars before you "
                "deal, and never press {undo}, {hint} or {restart}.",
                undo=labels.UNDO,
                hint=labels.HINT,
                restart=labels.RESTART,
            ),
        ],
    ),
    Topic(commands="move moves", summary=lazy("play by typing")),
    Topic(commands="leaderboard winners stats", summary=lazy("results")),
    Topic(
        commands="rate",
        summary=lazy("how hard a board is"),
        id="stars",
        title=lazy("Stars"),
        paragraphs=[
            lazy(
                "Stars say how hard a board is, from none to five. They come from the sum of its "
                "digits, because big digits are harder to clear. No board is ever tuned."
            )
        ],
    ),
    Topic(
        id="best-known",
        title=lazy("Best known"),
        paragraphs=[
            lazy(
                "This is the highest score that a computer search found on the board, with no "
                "clock. It is far above a good score for a person, but it can be beaten."
            )
        ],
    ),
    Topic(commands="review replay", summary=lazy("what you missed")),
    Topic(commands="settings", summary=lazy("your language, and more")),
    Topic(commands="remind", summary=lazy("a daily reminder")),
    Topic(
        commands="mydata",
        summary=lazy("what I store about you"),
        id="link",
        title=lazy("Signing in"),
        paragraphs=[
            lazy(
                "A link signs in one browser, which stays signed in for 30 days from its last "
                "visit. To play in a second one, press your name and then "
                "<b>Use another browser</b>."
            ),
            lazy(
                "<b>Sign out</b> ends that in this browser. In Discord, <code>/mydata</code> "
                "ends it in all of them, and exports or deletes your data."
            ),
        ],
    ),
    Topic(
        commands="setup event audit export",
        summary=lazy("for admins"),
    ),
)
