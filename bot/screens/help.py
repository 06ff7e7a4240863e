"""`/help`."""

from functools import partial

from bot.core.text import labels
from bot.features.groups import text as group_text
from bot.features.groups.rules import Groups
from bot.i18n import lazy
from bot.render.example import EXAMPLE_BOARD, EXAMPLE_MOVE, draw_example
from bot.screens import help_text
from bot.screens.boards import as_preferred
from bot.screens.commands import command
from bot.screens.context import Context
from bot.screens.screen import Address, Attachment, Grid, Screen


def _ways_to_install(ctx: Context) -> tuple[Address, ...]:
    link = ctx.app.part(Groups).install_link
    return (Address(group_text.INSTALL, link),) if link else ()


@command("help", lazy("How to play"), in_dms=True)
async def help_(ctx: Context) -> Screen:
    picture = Attachment(
        "example.png",
        help_text.example_alt_text(EXAMPLE_BOARD, EXAMPLE_MOVE),
        partial(draw_example, row_label=str(labels.ROW), column_label=str(labels.COLUMN)),
        Grid(EXAMPLE_BOARD, marked=EXAMPLE_MOVE),
    )
    words = help_text.how_to_play(EXAMPLE_BOARD, EXAMPLE_MOVE, can_drag=ctx.app.has_page)
    return await as_preferred(ctx, Screen(words, (picture,), addresses=_ways_to_install(ctx)))
