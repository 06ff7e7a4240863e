"""`/help`."""

from bot.core.text import labels
from bot.i18n import Markup, _, markup
from bot.i18n.command_names import as_listed
from bot.play.boards.text import move_name
from bot.screens.shared.help import TOPICS, Topic
from engine import Board, Move
from engine.notation import move_numbers, working


def how_to_play(board: Board, move: Move, *, can_drag: bool = False) -> Markup:
    rule = _(
        "Pick a rectangle whose apples <b>add up to 10</b>. They go, and you score one for each. "
        "A rectangle may span gaps. The game ends when no move is left."
    )
    example = _(
        "For example, {sum} = 10. Name two opposite corners: {command} (row, column, row, column), "
        "or type {corners} under <b>{button}</b> or <code>/moves</code>, which take many at once.",
        sum=Markup(working(board, move)),
        command=markup.code(f"/move {move_numbers(move)}"),
        corners=markup.code(move_name(move).replace("-", "").lower()),
        button=labels.TYPE_MOVES,
    )
    dragging = _(
        "<b>Dragging is easiest:</b> open a board with <code>/daily</code> or "
        "<code>/practice</code>, and press <b>{button}</b>. You can also type your moves.",
        button=labels.DRAG,
    )
    return markup.lines(
        _("🍎 <b>How to play</b>"),
        rule,
        dragging if can_drag else None,
        f"{example}\n",
        *(_line(topic) for topic in TOPICS if topic.commands),
    )


def example_alt_text(board: Board, move: Move) -> Markup:
    return _(
        "A corner of a board. The rectangle {move} holds {sum} = 10.",
        move=move_name(move),
        sum=Markup(working(board, move)),
    )


def _line(topic: Topic) -> Markup:
    commands = (markup.code(as_listed(f"/{name}")) for name in topic.commands.split())
    return markup.spaced(*commands, topic.summary)
