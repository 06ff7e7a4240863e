"""Leaderboards and stats on the page, which lays out their parts itself."""

from bot.features.leaderboards import text as leaderboard_text
from bot.features.leaderboards.rules import Leaderboard
from bot.i18n import _, formats, lazy, markup
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.contests.periods import Period

NO_STATS = lazy("Play a daily or a sprint, and your stats will begin here.")


def leaderboard_heading(table: Leaderboard) -> tuple[str, str]:
    """A title, and a line to go under it."""
    if table.period is not Period.DAY:
        name, *facts = leaderboard_text.period_heading(table)
        return name, markup.dotted(*facts)
    anchor = table.anchor
    return board_text.title(anchor), markup.dotted(
        formats.long_date(anchor.date),
        board_text.grade(anchor.deal.stars),
        best_known_text.of_board(anchor.deal.best_known),
    )


def nobody_played(table: Leaderboard) -> str:
    return _("Nobody has played yet.") if table.is_open else _("Nobody played.")
