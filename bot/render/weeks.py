"""Scores over weeks, as up to three lines."""

from typing import NamedTuple

from bot.render.canvas import Box, to_png
from bot.render.chart import CHART_WIDTH, LABEL_SIZE, LEGEND_BOTTOM, Scale, new_chart, paint_y_axis
from bot.render.palette import GOLD, MUTED, RED, SKY

_COLOURS = (RED.skin, GOLD, SKY)
_PLOT = Box(84, LEGEND_BOTTOM + 20, CHART_WIDTH - 70, LEGEND_BOTTOM + 340)


class Line(NamedTuple):
    label: str
    # Each is a day, counted from the chart's left edge, and a score.
    points: list[tuple[int, float]]


class Chart(NamedTuple):
    """The first and last ticks of each axis are its ends."""

    lines: list[Line]
    days: list[tuple[int, str]]
    scores: list[int]


def draw_weeks(chart: Chart, *, title: str) -> bytes:
    shown = [(line, each) for line, each in zip(chart.lines, _COLOURS, strict=False) if line.points]
    canvas = new_chart(_PLOT.bottom + 60, title, [(line.label, colour) for line, colour in shown])
    across = Scale(chart.days[-1][0], _PLOT.left, _PLOT.right)
    up = Scale(chart.scores[-1], _PLOT.bottom, _PLOT.top, least=chart.scores[0])
    paint_y_axis(canvas, _PLOT, up, chart.scores)
    for day, label in chart.days:
        canvas.text((across.at(day), _PLOT.bottom + 32), label, LABEL_SIZE, MUTED, room=136)
    for line, colour in reversed(shown):
        points = [(float(across.at(x)), float(up.at(y))) for x, y in line.points]
        if len(points) > 1:
            canvas.line(points, colour, 6)
        canvas.disc(points[-1], 9, colour)
    return to_png(canvas.finish())
