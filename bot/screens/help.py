"""`/help`: three screens, each of which fits on a phone."""

from dataclasses import replace
from functools import partial

from bot.core.text import labels
from bot.features.groups import text as group_text
from bot.features.groups.rules import Groups
from bot.features.sign_in.links import Target, TargetType
from bot.i18n import lazy, markup
from bot.play.kinds import RULES, Kind
from bot.render.example import EXAMPLE_BOARD, EXAMPLE_MOVE, draw_example, draw_rule
from bot.screens import help_text as text
from bot.screens.boards import as_preferred
from bot.screens.commands import command
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.screen import Address, Attachment, Button, Delivery, Grid, Link, Screen
from bot.screens.shared.ways_in import play_button


@command("help", lazy("How to play"), in_dms=True)
async def help_(ctx: Context) -> Screen:
    shown = await the_rule(ctx)
    return replace(
        shown,
        text=markup.lines(shown.text, text.games() if ctx.app.has_page else None),
        buttons=(*shown.buttons, Button(text.ALL_COMMANDS, all_commands.key())),
    )


async def the_rule(ctx: Context) -> Screen:
    """It teaches dragging, unless moves can only be typed."""
    can_drag = ctx.app.has_page
    link = ctx.app.part(Groups).install_link
    screen = Screen(
        text.how_to_play(can_drag=can_drag),
        (_picture(with_coordinates=not can_drag),),
        (_play(ctx), Button(text.TYPING, how_to_type.key())) if can_drag else (_play(ctx),),
        addresses=(Address(group_text.INSTALL, link),) if link else (),
    )
    return await as_preferred(ctx, screen)


@button("help-typing")
async def how_to_type(ctx: Context) -> Screen:
    pictures = (_picture(with_coordinates=True),)
    return await as_preferred(ctx, Screen(text.typing(), pictures, (_play(ctx),), Delivery.EDIT))


@button("help-commands")
async def all_commands(ctx: Context) -> Screen:
    link = Link(labels.OPEN_PAGE, Target(TargetType.HOME))
    return Screen(text.commands(has_page=ctx.app.has_page), delivery=Delivery.EDIT, link=link)


def _play(ctx: Context) -> Button:
    return play_button(RULES[Kind.DAILY], ctx.player.server_id)


def _picture(*, with_coordinates: bool) -> Attachment:
    labelled = partial(draw_example, row_label=str(labels.ROW), column_label=str(labels.COLUMN))
    return Attachment(
        "example.png",
        text.example_alt_text(),
        labelled if with_coordinates else draw_rule,
        Grid(EXAMPLE_BOARD, marked=EXAMPLE_MOVE),
    )
