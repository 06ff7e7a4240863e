"""`/help`."""

from bot.core.text import labels
from bot.i18n import Markup, _, lazy, markup
from bot.i18n.command_names import as_listed
from bot.play.boards.text import move_name
from bot.render.example import EXAMPLE_BOARD, EXAMPLE_MOVE
from bot.screens.shared.help import TOPICS, Topic
from engine.notation import move_numbers, working

TYPING = lazy("How to type moves")
ALL_COMMANDS = lazy("All commands")


def how_to_play(*, can_drag: bool) -> Markup:
    title = _("🍎 <b>How to play</b>")
    if can_drag:
        rule = _(
            "Drag a box around apples that <b>add up to 10</b>. They go, and you score one for "
            "each. A box may span gaps."
        )
        return markup.lines(title, rule)
    rule = _(
        "Pick a box of apples that <b>add up to 10</b>. They go, and you score one for each. "
        "A box may span gaps."
    )
    return markup.lines(title, rule, typing())


def typing() -> Markup:
    return _(
        "Name two opposite corners: {command}. Or press <b>{button}</b> under your board, and "
        "enter many at once, each like {corners}.",
        command=markup.code(f"/move {move_numbers(EXAMPLE_MOVE)}"),
        corners=markup.code(move_name(EXAMPLE_MOVE).replace("-", "").lower()),
        button=labels.TYPE_MOVES,
    )


def games() -> Markup:
    return markup.lines(*(_line(topic) for topic in TOPICS if topic.is_game))


def commands(*, has_page: bool) -> Markup:
    return markup.lines(
        *(_line(topic) for topic in TOPICS if topic.commands),
        _("The page also has training, and your past games to watch.") if has_page else None,
    )


def example_alt_text() -> Markup:
    return _(
        "A corner of a board. The rectangle {move} holds {sum} = 10.",
        move=move_name(EXAMPLE_MOVE),
        sum=Markup(working(EXAMPLE_BOARD, EXAMPLE_MOVE)),
    )


def _line(topic: Topic) -> Markup:
    names = (markup.code(as_listed(f"/{name}")) for name in topic.commands.split())
    return markup.spaced(*names, topic.summary)
