from bot.i18n import lazy
from bot.play.games.active_game import open_scheduled
from bot.screens.commands import command
from bot.screens.context import Context
from bot.screens.games import own_board
from bot.screens.screen import Screen
from tests.new_kind.blitz.feature import RULES


@command("blitz", lazy("Start today's 30-second game"))
async def blitz(ctx: Context) -> Screen:
    return await own_board(await open_scheduled(ctx.app, ctx.player, RULES.kind, start=True))
