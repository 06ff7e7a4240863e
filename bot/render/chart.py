"""What the charts share: scales, grid lines and a legend."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from bot.render.canvas import Box, Canvas
from bot.render.heading import HEADING_HEIGHT, paint_heading
from bot.render.palette import CREAM, FAINT, MUTED, Colour

CHART_WIDTH = 840
LEGEND_BOTTOM = HEADING_HEIGHT + 56
LABEL_SIZE = 28  # 11 px on a phone
MARGIN = 16


class Scale(NamedTuple):
    """Maps the values from `least` to `most` onto the pixels from `start` to `end`."""

    most: int
    start: int
    end: int
    least: int = 0

    def at(self, value: float) -> int:
        share = min(max((value - self.least) / (self.most - self.least), 0), 1)
        return round(self.start + (self.end - self.start) * share)

    def ticks(self, most_steps: int) -> range:
        steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
        step = next(step for step in steps if (self.most - self.least) // step <= most_steps)
        return range(self.least, self.most + 1, step)


def new_chart(height: int, title: str, legend: Sequence[tuple[str, Colour]]) -> Canvas:
    canvas = Canvas(CHART_WIDTH, height)
    paint_heading(canvas, title)
    x, y = float(MARGIN), HEADING_HEIGHT + 24
    room = (CHART_WIDTH - MARGIN) / len(legend) - 72
    for label, colour in legend:
        canvas.line([(x + 7, y), (x + 25, y)], colour, 14)
        x += 72 + canvas.text((x + 42, y), label, 30, CREAM, "left", room)
    return canvas


def paint_x_axis(canvas: Canvas, plot: Box, scale: Scale) -> None:
    for tick in scale.ticks(plot.width // 75):
        x = scale.at(tick)
        canvas.box(Box(x - 1, plot.bottom, x + 1, plot.bottom + 8), FAINT)
        canvas.text((x, plot.bottom + 28), str(tick), LABEL_SIZE, MUTED)


def paint_y_axis(canvas: Canvas, plot: Box, scale: Scale, ticks: Sequence[int]) -> None:
    for tick in ticks:
        y = scale.at(tick)
        canvas.box(Box(plot.left, y - 1, plot.right, y + 1), FAINT)
        canvas.text((plot.left - 14, y), str(tick), LABEL_SIZE, MUTED, "right")
