"""`/rate` gives numbers, never moves, so it is safe on a board that is still being played."""

import asyncio

from bot.game import daily, dealing
from bot.game.refusals import RefusedError, Why, require_at_most_one
from bot.screens.caller import Caller
from bot.screens.screen import Screen
from bot.text import boards, markup
from bot.text.rating import rating_lines
from engine import Board, generate
from engine import rate as rate_board
from engine.boardtext import read_boards


async def rate(
    caller: Caller, day: str | None = None, seed: str | None = None, digits: str | None = None
) -> Screen:
    require_at_most_one(day=day, seed=seed, digits=digits)
    if digits is not None:
        heading, board = boards.GIVEN_BOARD, _only_board(digits)
    elif seed is not None:
        heading, board = boards.seed_heading(seed), generate(dealing.check_seed(seed))
    else:
        chosen = await daily.named(caller.arcade, caller.player.server_id, day)
        heading, board = boards.heading(chosen, chosen.deal), chosen.deal.board
    rating = await asyncio.to_thread(rate_board, board)
    return Screen(markup.lines(heading, *rating_lines(rating)))


def _only_board(digits: str) -> Board:
    found = read_boards(digits)
    if len(found) > 1:
        raise RefusedError(Why.MANY_BOARDS, boards=len(found))
    return found[0]
