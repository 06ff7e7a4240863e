"""The picture that a player plays from.

Discord shows it about 330 px wide on a phone, or 18 px a cell, so digits have a contrast of 7:1. A
cleared cell beside an apple shows its name, as counting across gaps is where people slip. The names
are dim, and other cleared cells show a dot, so that the last apples stand out.
"""

from bot.render.heading import put_heading
from bot.render.layout import Layout
from bot.render.palette import PLAYED, SUGGESTED
from bot.render.png import indexed_png
from bot.render.tiles import assemble, highlight
from engine import Board, Move


def draw_board(
    board: Board,
    *,
    title: str = "",
    stars: int | None = None,
    status: str = "",
    last_move: Move | None = None,
    marked: Move | None = None,
    portrait: bool = False,
) -> bytes:
    """A PNG of the board, with `last_move` outlined in blue and `marked` in green.

    `portrait` transposes the grid and keeps the cells' names.
    """
    layout = Layout(portrait)
    pixels = assemble(board, layout)
    put_heading(pixels, title, stars, status)
    marks = {move: style for move, style in ((last_move, PLAYED), (marked, SUGGESTED)) if move}
    highlight(pixels, board, layout, marks)
    return indexed_png(pixels)
