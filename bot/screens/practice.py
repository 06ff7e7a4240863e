"""Practice games."""

from bot.game import practice as rules
from bot.game import seats
from bot.screens.boards import own_board
from bot.screens.caller import Caller
from bot.screens.screen import Screen
from bot.text import games


async def practice(
    caller: Caller, stars: int | None = None, seed: str | None = None, day: str | None = None
) -> Screen:
    seat = await rules.begin(caller.arcade, caller.player, stars=stars, seed=seed, day=day)
    return await own_board(seat)


async def undo(caller: Caller, game_id: int) -> Screen:
    # A second tap can arrive before the button is greyed out.
    before = await seats.look_at(caller.arcade, caller.player, game_id)
    seat = await rules.undo(caller.arcade, caller.player, game_id)
    return await own_board(seat, games.UNDONE if before.record.moves else games.NOTHING_TO_UNDO)


async def restart(caller: Caller, game_id: int) -> Screen:
    seat = await rules.restart(caller.arcade, caller.player, game_id)
    return await own_board(seat, games.RESTARTED)


async def new_board(caller: Caller) -> Screen:
    return await practice(caller)
