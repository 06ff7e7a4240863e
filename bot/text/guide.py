"""`/help`, and the descriptions that Discord shows beside commands (100 characters at most)."""

from engine import Board, Move
from engine.notation import move_name, move_numbers, working

COMMANDS = {
    "daily": "Today's board, the same for everyone in this server",
    "move": "Clear a rectangle that adds up to 10",
    "moves": "Play several moves at once, such as g3h3 a1b2",
    "practice": "A board of your own, with undo. It never counts",
    "race": "Open a lobby: everyone on one board, against the clock",
    "leaderboard": "Who did best on a day, or in a week, a month or all time",
    "stats": "Streaks, wins and scores: yours, or another member's",
    "rate": "How hard a board is, and why",
    "review": "Where a game's apples were lost, and what was better",
    "replay": "Watch a game: yours, the winner's or the solver's",
    "remind": "A direct message on days when you haven't played yet",
    "settings": "Show your boards as text, or in portrait",
    "setup": "The daily post and this server's time zone",
    "audit": "See when a member's moves came, and strike or restore their score",
    "export": "A whole leaderboard as a CSV file",
    "mydata": "What is stored about you: export it, or delete it",
    "help": "How to play",
}

_DAY = "yesterday, a date such as 2026-12-24, or a number such as #12"
_EARLIER_DAY = f"An earlier day: {_DAY}"
_PERIOD = "One day (unless you say), or the week, month or all time"
_LOOKING_BACK = {"day": f"A closed daily: {_DAY}", "race": "A closed race, by its number"}
OPTIONS = {
    "move": {
        "r1": "Row of one corner (1–10)",
        "c1": "Column of that corner (1–17)",
        "r2": "Row of the opposite corner (1–10)",
        "c2": "Column of the opposite corner (1–17)",
    },
    "moves": {"moves": "Two corners each: g3h3 a1b2, or 3 7 3 8"},
    "practice": {
        "stars": "A random board of this grade, from 0 (easiest) to 5",
        "seed": "Any text. The same seed deals a friend the same board",
        "day": f"A closed daily: {_DAY}",
    },
    "race": {"minutes": "How long it lasts (10 unless you say)"},
    "leaderboard": {
        "period": _PERIOD,
        "day": _EARLIER_DAY,
        "page": "The page to open at",
    },
    "stats": {"member": "Whose stats, with your record against them"},
    "rate": {
        "day": _EARLIER_DAY,
        "seed": "The board that this text deals",
        "digits": "A board's 170 digits, row by row",
        "file": "A screenshot of the original game, or a file of digits",
    },
    "review": _LOOKING_BACK,
    "replay": {"of": "Whose game (yours unless you say)", **_LOOKING_BACK},
    "remind": {"time": "When, in this server's time zone, such as 20:00", "off": "Stop reminders"},
    "settings": {
        "text_board": "Text instead of a picture, for screen readers and slow connections",
        "portrait": "Turn the picture upright, with larger cells on a phone",
    },
    "audit": {
        "member": "Whose game",
        "day": _EARLIER_DAY,
        "race": "A race, by its number",
    },
    "export": {"period": _PERIOD, "day": _EARLIER_DAY},
    "setup": {
        "channel": "Where the board is posted each day",
        "time": "When it is posted, such as 09:00",
        "zone": "The time zone whose midnight starts a new board, such as Seoul",
        "role": "A role to ping with the post",
        "no_role": "Stop pinging a role",
        "off": "Stop the daily post",
    },
}


def lesson(board: Board, move: Move) -> str:
    return (
        "🍎 **How to play**\n"
        "Pick a rectangle whose apples **add up to 10**. They go, and you score one for each. "
        "A rectangle may span gaps. The game ends when no move is left.\n"
        f"For example, {working(board, move)} = 10. Name two opposite corners: "
        f"`/move {move_numbers(move)}` (row, column, row, column), "
        f"or type `{move_name(move).replace('-', '').lower()}` under **Type moves** or `/moves`, "
        "which take many at once.\n\n"
        "`/daily` one board a day for the whole server: one attempt, no clock, no undo\n"
        "`/race` the same board for all, against the clock\n"
        "`/practice` as many boards as you like, with undo and hints\n"
        "`/leaderboard` `/stats` who did best\n"
        "`/rate` how hard a board is: more stars, harder. Par is the solver's best score\n"
        "`/review` `/replay` what you missed, once a board has closed\n"
        "`/settings` `/remind` a text or portrait board, and a daily nudge\n"
        "`/mydata` what I store about you\n"
        "`/setup` `/audit` `/export` for admins: a daily post, doubtful scores, CSV"
    )


def lesson_alt_text(board: Board, move: Move) -> str:
    return (
        f"A corner of a board. The rectangle {move_name(move)} holds {working(board, move)} = 10."
    )
