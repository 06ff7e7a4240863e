"""A player's recent days against the server's mean. A day is a row, so its label has room."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.canvas import Box, Canvas, to_png
from bot.render.chart import CHART_WIDTH, LEGEND_BOTTOM, MARGIN, Scale, new_chart, paint_x_axis
from bot.render.palette import CREAM, MUTED, NIGHT, RED, SKY, STRIPE
from bot.render.shapes import star_row
from engine.board import CELLS

MOST_DAYS = 14
_ROW = 50
_SCALE = Scale(CELLS, 320, CHART_WIDTH - 96)


class Day(NamedTuple):
    """`score` is None for a missed day; `stars` and `server_mean` too if nobody played."""

    label: str
    stars: int | None
    score: int | None
    server_mean: float | None


def draw_days(days: Sequence[Day], *, title: str, own_label: str, server_label: str) -> bytes:
    """A PNG with a bar for each day, the first at the top."""
    if not 1 <= len(days) <= MOST_DAYS:
        raise ValueError(f"The chart shows 1 to {MOST_DAYS} days, not {len(days)}")
    plot = Box(_SCALE.start, LEGEND_BOTTOM, _SCALE.end, LEGEND_BOTTOM + len(days) * _ROW)
    canvas = new_chart(plot.bottom + 56, title, [(own_label, RED.skin), (server_label, SKY)])
    for number, day in enumerate(days):
        _paint_day(canvas, day, plot.top + number * _ROW + _ROW // 2)
    paint_x_axis(canvas, plot, _SCALE)
    return to_png(canvas.finish())


def _paint_day(canvas: Canvas, day: Day, y: int) -> None:
    colour = MUTED if day.score is None else CREAM
    canvas.text((MARGIN, y), day.label, 30, colour, "left", room=156)
    if day.stars is not None:
        star_row(canvas, 180, y, 25, day.stars)

    track = Box(_SCALE.start, y - 15, _SCALE.end, y + 15)
    canvas.box(track, STRIPE, radius=8)
    if day.score:
        bar = track._replace(right=_SCALE.at(day.score))
        canvas.box(bar, RED.skin, radius=min(8, (bar.width - 1) // 2))
    if day.server_mean is not None:
        x = _SCALE.at(day.server_mean)
        tick = Box(x - 4, y - 20, x + 4, y + 20)
        canvas.box(tick.grown(3), NIGHT, radius=6)
        canvas.box(tick, SKY, radius=3)
    score = "–" if day.score is None else str(day.score)
    canvas.text((CHART_WIDTH - MARGIN, y), score, 34, colour, "right")
