"""`/practice`. Its buttons are with the board's others, in `games`."""

from typing import Annotated

from bot.features.practice import rules as practice_rules
from bot.i18n import lazy
from bot.play.kinds import Kind
from bot.screens.commands import Option, command
from bot.screens.context import Context
from bot.screens.games import own_board
from bot.screens.options import CLOSED_DAY, GAME, seed_text
from bot.screens.screen import Screen
from engine.difficulty import MOST_STARS

_STARS = Option(lazy("A random board of this grade, from 0 (easiest) to 5"), min=0, max=MOST_STARS)
_SEED = seed_text(lazy("Any text. The same seed deals a friend the same board"))


@command("practice", lazy("A board of your own, with undo. It never counts"), in_dms=True)
async def practice(
    ctx: Context,
    stars: Annotated[int | None, _STARS] = None,
    seed: Annotated[str | None, _SEED] = None,
    day: Annotated[str | None, CLOSED_DAY] = None,
    game: Annotated[Kind, GAME] = Kind.DAILY,
) -> Screen:
    view = await practice_rules.begin(
        ctx.app, ctx.player, stars=stars, seed=seed, day=day, game=game
    )
    return await own_board(view)
