"""The card of a result that a player shares."""

from bot.i18n import Markup, markup, ngettext, plain_text
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.games import text as game_text
from bot.play.games.views import GameView


def card_lines(view: GameView, streak: int) -> list[str]:
    """Plain text, as they are drawn on the card."""
    with plain_text():
        lines = (
            game_text.placing(view.rank)
            if view.rank
            else board_text.move_count(len(view.record.moves)),
            best_known_text.share_of_game(view.record),
            ngettext("{count}-day streak", "{count}-day streak", streak) if streak > 1 else None,
        )
    return [line for line in lines if line]


def card_message(view: GameView, name: str, lines: list[str]) -> Markup:
    """The name is here too, as the picture's fonts cannot draw every one."""
    record = view.record
    cleared = ngettext(
        "{name} cleared <b>{count}</b> apple",
        "{name} cleared <b>{count}</b> apples",
        record.score,
        name=markup.name(name),
    )
    heading = f"🍎 {board_text.heading(record)}"
    return markup.lines(heading, markup.dotted(cleared, *lines))


def card_alt_text(view: GameView, lines: list[str]) -> str:
    record = view.record
    return board_text.spoken(
        board_text.title(record), board_text.score_caption(record.score), *lines
    )
