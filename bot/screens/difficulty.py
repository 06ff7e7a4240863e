"""`/rate` gives numbers, never moves, so it is safe on a board that is still being played.

A board that a player brings gets no best known score: asked of each position in turn, it would
tell which move on an open contest is best.
"""

from typing import Annotated

from bot.core.refusals import require_at_most_one
from bot.core.text import engine_errors
from bot.features.difficulty import rules as difficulty_rules
from bot.features.difficulty import text
from bot.features.difficulty.rules import Upload
from bot.i18n import lazy, markup
from bot.play.boards import best_known, dealing
from bot.play.boards import text as board_text
from bot.play.boards.best_known_text import explained
from bot.play.contests import scheduled
from bot.play.kinds import Kind
from bot.screens.boards import as_preferred, board_picture
from bot.screens.commands import Option, command
from bot.screens.context import Context
from bot.screens.options import EARLIER_DAY, GAME, long_text, seed_text
from bot.screens.screen import Attachment, Grid, Screen
from engine import Board, generate
from engine.vision import UnsureReadingError

_FILE = Option(lazy("A screenshot of the original game, or a file of digits"))


@command("rate", lazy("How hard a board is, and why"), in_dms=True)
async def rate(
    ctx: Context,
    day: Annotated[str | None, EARLIER_DAY] = None,
    seed: Annotated[str | None, seed_text(lazy("The board that this text deals"))] = None,
    digits: Annotated[str | None, long_text(lazy("A board's 170 digits, row by row"))] = None,
    file: Annotated[Upload | None, _FILE] = None,
    game: Annotated[Kind | None, GAME] = None,
) -> Screen:
    require_at_most_one("rate", day=day, seed=seed, digits=digits, file=file)
    require_at_most_one("rate", game=game, seed=seed, digits=digits, file=file)
    if file is not None:
        return await _rate_upload(ctx, file)
    if digits is not None:
        return await _rate_given(ctx, await difficulty_rules.boards_in_text(digits))
    if seed is not None:
        board = generate(dealing.check_seed(seed))
        found = await best_known.of_seed(ctx.app, ctx.player.user_id, seed)
        return await _rated(ctx, text.seed_heading(seed), board, explained(found))
    chosen = await scheduled.named_board(ctx.app, ctx.player.server_id, game or Kind.DAILY, day)
    deal = chosen.deal
    return await _rated(ctx, board_text.heading(chosen), deal.board, explained(deal.best_known))


async def _rate_upload(ctx: Context, upload: Upload) -> Screen:
    try:
        found, is_image = await difficulty_rules.boards_in_upload(
            ctx.app, ctx.player.user_id, upload
        )
    except UnsureReadingError as doubt:
        seen = board_text.grid(doubt.seen) if doubt.seen else None
        return Screen(markup.lines(engine_errors.explain(doubt), seen))
    if not is_image:
        return await _rate_given(ctx, found)
    picture = board_picture(Grid(found[0]), str(text.WHAT_WAS_READ), None)
    return await as_preferred(ctx, await _rated(ctx, text.SCREENSHOT, found[0], picture=picture))


async def _rate_given(ctx: Context, found: list[Board]) -> Screen:
    if len(found) == 1:
        return await _rated(ctx, text.GIVEN_BOARD, found[0])
    ratings = await difficulty_rules.ratings_of(ctx.app, ctx.player.user_id, found)
    return Screen(text.several(ratings, len(found)))


async def _rated(
    ctx: Context,
    heading: str,
    board: Board,
    best_known_line: str | None = None,
    picture: Attachment | None = None,
) -> Screen:
    [rated] = await difficulty_rules.ratings_of(ctx.app, ctx.player.user_id, [board])
    lines = markup.lines(heading, text.explained(rated), best_known_line)
    return Screen(lines, (picture,) if picture else ())
