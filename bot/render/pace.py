"""A sprint's score second by second, beside its ghosts'."""

from collections.abc import Sequence

from bot.render.canvas import Box, Point, to_png
from bot.render.chart import (
    CHART_WIDTH,
    LEGEND_BOTTOM,
    Scale,
    new_chart,
    paint_x_axis,
    paint_y_axis,
)
from bot.render.palette import GOLD, MINT, MUTED, NIGHT, RED, SKY, blend

_PLOT = Box(84, LEGEND_BOTTOM + 16, CHART_WIDTH - 88, 520)
_COLOURS = (RED.skin, SKY, GOLD, MINT)
_LABEL_HEIGHT = 34


def draw_pace(paces: Sequence[tuple[str, Sequence[int]]], *, title: str, axis_label: str) -> bytes:
    """A PNG with a line for each label and its score at every second. The first is the player's."""
    if not 1 <= len(paces) <= len(_COLOURS):
        raise ValueError(f"The chart shows 1 to {len(_COLOURS)} paces, not {len(paces)}")
    legend = [(label, colour) for (label, _), colour in zip(paces, _COLOURS, strict=False)]
    canvas = new_chart(_PLOT.bottom + 96, title, legend)
    finals = [pace[-1] for _, pace in paces]
    across = Scale(len(paces[0][1]) - 1, _PLOT.left, _PLOT.right)
    up = Scale(max(*finals, 10) * 11 // 10, _PLOT.bottom, _PLOT.top)
    lines: list[list[Point]] = [
        [(across.at(second), up.at(score)) for second, score in enumerate(pace)]
        for _, pace in paces
    ]

    floor = [(_PLOT.right, _PLOT.bottom), (_PLOT.left, _PLOT.bottom)]
    canvas.polygon(lines[0] + floor, blend(NIGHT, RED.shade, 0.25))
    paint_y_axis(canvas, _PLOT, up, up.ticks(4))
    paint_x_axis(canvas, _PLOT, across)
    canvas.text((_PLOT.centre[0], _PLOT.bottom + 68), axis_label, 30, MUTED, room=_PLOT.width)
    for number in reversed(range(len(lines))):
        canvas.line(lines[number], _COLOURS[number], 4 if number else 8)

    # From the lowest score up, each label clear of the one below.
    lowest_free = _PLOT.bottom - _LABEL_HEIGHT // 2
    for number in sorted(range(len(finals)), key=finals.__getitem__):
        y = min(up.at(finals[number]), lowest_free)
        canvas.text((_PLOT.right + 16, y), str(finals[number]), 32, _COLOURS[number], "left")
        lowest_free = y - _LABEL_HEIGHT
    return to_png(canvas.finish())
