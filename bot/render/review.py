"""Looking back at a game: where apples were lost, and what would have been better."""

from collections.abc import Sequence

import numpy as np

from bot.render.canvas import Box, Canvas, Point, to_png
from bot.render.chart import (
    CHART_WIDTH,
    LABEL_SIZE,
    LEGEND_BOTTOM,
    MARGIN,
    Scale,
    new_chart,
    paint_x_axis,
    paint_y_axis,
)
from bot.render.heading import put_heading
from bot.render.layout import Layout
from bot.render.palette import GOLD, MUTED, NIGHT, PLAYED, RED, SKY, SUGGESTED, blend
from bot.render.png import indexed_png
from bot.render.tiles import assemble, highlight, spotlight
from engine import Board, Move

_PLOT = Box(84, LEGEND_BOTTOM + 72, CHART_WIDTH - 88, 600)
_BADGE_WIDTH = 164


def draw_reachable(
    reachable: Sequence[int],
    scores: Sequence[int],
    marked: Sequence[int],
    *,
    title: str,
    reachable_label: str,
    score_label: str,
    axis_label: str,
) -> bytes:
    """A PNG of the best reachable final score and the score so far, move by move.

    Both begin before the first move. Each `marked` move, counted from 1, is tagged with its cost.
    """
    moves = len(scores) - 1
    if moves < 0 or len(reachable) != len(scores):
        raise ValueError("Both series need a value for the start and one for each move")
    if not all(1 <= move <= moves for move in marked):
        raise ValueError(f"Marked moves are 1 to {moves}, not {list(marked)}")

    canvas = new_chart(_PLOT.bottom + 96, title, [(reachable_label, GOLD), (score_label, RED.skin)])
    across = Scale(max(moves, 1), _PLOT.left, _PLOT.right)
    up = Scale(max(*reachable, *scores, 10) * 11 // 10, _PLOT.bottom, _PLOT.top)
    best: list[Point] = [(across.at(move), up.at(value)) for move, value in enumerate(reachable)]
    own: list[Point] = [(across.at(move), up.at(value)) for move, value in enumerate(scores)]

    floor = [(own[-1][0], _PLOT.bottom), (_PLOT.left, _PLOT.bottom)]
    canvas.polygon(best + floor, blend(NIGHT, GOLD, 0.1))
    canvas.polygon(own + floor, blend(NIGHT, RED.shade, 0.3))
    paint_y_axis(canvas, _PLOT, up)
    paint_x_axis(canvas, _PLOT, across)
    canvas.text((_PLOT.centre[0], _PLOT.bottom + 68), axis_label, 30, MUTED, room=_PLOT.width)
    for points, colour in ((own, RED.skin), (best, GOLD)):
        canvas.line(points, colour, 7)
        canvas.disc(points[0], 8, colour)
        canvas.disc(points[-1], 8, colour)

    x, y = own[-1]
    y = min(y, _PLOT.bottom - 18)
    canvas.text((x + 16, y), str(scores[-1]), 32, RED.skin, "left")
    if reachable[-1] > scores[-1]:
        canvas.text((x + 16, min(best[-1][1], y - 34)), str(reachable[-1]), 32, GOLD, "left")

    costs = [(move, reachable[move] - reachable[move - 1]) for move in sorted(set(marked))]
    _paint_badges(canvas, [(best[move], f"#{move}: {cost:+}") for move, cost in costs])
    if moves:
        top = up.at(reachable[0]) - 48
        label = Box(_PLOT.left - 4, top, _PLOT.left + 64, top + 34)
        canvas.box(label, NIGHT)
        canvas.text(label.centre, str(reachable[0]), 32, GOLD)
    return to_png(canvas.finish())


def _paint_badges(canvas: Canvas, badges: list[tuple[Point, str]]) -> None:
    """Hang each badge above its point, sliding neighbours apart."""
    width = min(_BADGE_WIDTH, (CHART_WIDTH - 2 * MARGIN) // max(len(badges), 1))
    free = MARGIN
    for number, (point, text) in enumerate(badges):
        furthest = CHART_WIDTH - MARGIN - (len(badges) - number) * width
        left = min(max(round(point[0] - width / 2), free), furthest)
        free = left + width
        badge = Box(left + 4, LEGEND_BOTTOM + 4, free - 4, LEGEND_BOTTOM + 50)
        canvas.line([badge.centre, (badge.centre[0], badge.bottom), point], SKY, 3)
        canvas.box(badge, SKY, radius=12)
        canvas.text(badge.centre, text.replace("-", "−"), LABEL_SIZE + 4, NIGHT, room=width - 24)
        canvas.disc(point, 13, NIGHT)
        canvas.disc(point, 10, SKY)


def draw_comparison(
    board: Board, played: Move, better: Move, *, played_title: str, better_title: str
) -> bytes:
    """A PNG of the position twice: the played move in blue, above the better one in green."""
    layout = Layout(portrait=False)
    halves = []
    for move, style, title in ((played, PLAYED, played_title), (better, SUGGESTED, better_title)):
        pixels = assemble(board, layout)
        put_heading(pixels, title, stars=None, status="")
        highlight(pixels, board, layout, {move: style})
        spotlight(pixels, layout, move)
        halves.append(pixels)
    return indexed_png(np.vstack(halves))
