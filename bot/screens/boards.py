"""Boards as pictures, and pictures as text for those who prefer it."""

from dataclasses import replace
from functools import partial

from bot.features.preferences.rules import display_of
from bot.i18n import markup
from bot.play.boards import text as board_text
from bot.play.contests.model import Contest
from bot.render.board import draw_board
from bot.screens.context import Context
from bot.screens.screen import Attachment, Grid, Screen


def board_picture(
    grid: Grid, title: str, stars: int | None, status: str = "", *, portrait: bool = False
) -> Attachment:
    draw = partial(
        draw_board,
        grid.board,
        title=title,
        stars=stars,
        status=status,
        last_move=grid.last_move,
        marked=grid.marked,
        portrait=portrait,
    )
    alt_text = board_text.alt_text(grid.board, title, stars, status, grid.last_move)
    return Attachment("board.png", alt_text, draw, grid)


def opening_picture(contest: Contest) -> Attachment:
    return board_picture(Grid(contest.deal.board), board_text.title(contest), contest.deal.stars)


async def as_preferred(ctx: Context, screen: Screen) -> Screen:
    """For a player who chose text, each picture gives way to its description."""
    if not (await display_of(ctx.app, ctx.player)).text_board:
        return screen
    descriptions = (picture.alt_text for picture in screen.attachments)
    return replace(screen, text=markup.lines(screen.text, *descriptions), attachments=())
