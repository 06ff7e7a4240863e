"""One picture of a game, drawn as the bot draws it and painted afresh for comparison."""

from bot.render.board import draw_board
from bot.render.canvas import Canvas, to_png
from bot.render.heading import paint_heading
from bot.render.layout import (
    CELL,
    Layout,
    paint_dot,
    paint_name,
    paint_outline,
    paint_surround,
    variety_of,
)
from bot.render.palette import PLAYED, SUBDUED
from bot.render.shapes import apple
from bot.render.tiles import near_apples
from engine import COLUMNS, Game


def from_tiles(game: Game, title: str) -> bytes:
    status = f"Score {game.score}"
    return draw_board(game.board, title=title, stars=3, status=status, last_move=game.moves[-1])


def afresh(game: Game, title: str, zoom: int) -> bytes:
    """The same painting code and font cache, with no tiles or palette, and Pillow's encoder."""
    layout = Layout(portrait=False)
    canvas = Canvas(*layout.size, zoom=zoom)
    paint_heading(canvas, title, 3, f"Score {game.score}")
    paint_surround(canvas, layout)
    canvas.box(layout.box(game.moves[-1]), PLAYED.ground)
    is_named = near_apples(game.board)
    is_named[game.moves[-1].area] = True
    for index, digit in enumerate(game.board.digits):
        row, column = index // COLUMNS + 1, index % COLUMNS + 1
        centre = layout.cell(row, column).centre
        if digit:
            apple(canvas, centre, CELL, variety_of(column), str(digit))
        elif is_named[row - 1, column - 1]:
            paint_name(canvas, centre, row, column, SUBDUED)
        else:
            paint_dot(canvas, centre)
    paint_outline(canvas, layout.box(game.moves[-1]), PLAYED.line)
    return to_png(canvas.finish())
