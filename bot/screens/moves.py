"""`/move` and `/moves`, which play on the player's active game."""

from typing import Annotated

from bot.i18n import lazy
from bot.play.games.moves import play_moves
from bot.screens.commands import Option, command
from bot.screens.context import Context
from bot.screens.games import after_typing
from bot.screens.options import long_text
from bot.screens.screen import Screen
from engine import Move


# The corners have no bounds here: the engine's refusal says more than Discord's would.
@command("move", lazy("Clear a rectangle that adds up to 10"), in_dms=True)
async def move(
    ctx: Context,
    r1: Annotated[int, Option(lazy("Row of one corner (1–10)"))],
    c1: Annotated[int, Option(lazy("Column of that corner (1–17)"))],
    r2: Annotated[int, Option(lazy("Row of the opposite corner (1–10)"))],
    c2: Annotated[int, Option(lazy("Column of the opposite corner (1–17)"))],
) -> Screen:
    return await _play(ctx, [Move(r1, c1, r2, c2)])


@command("moves", lazy("Play several moves at once, such as g3h3 a1b2"), in_dms=True)
async def moves(
    ctx: Context,
    moves: Annotated[str, long_text(lazy("Two corners each: g3h3 a1b2, or 3 7 3 8"))],
) -> Screen:
    return await _play(ctx, moves)


async def _play(ctx: Context, given: list[Move] | str) -> Screen:
    return await after_typing(ctx, await play_moves(ctx.app, ctx.player, given))
