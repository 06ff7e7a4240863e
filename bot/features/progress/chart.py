"""The progress chart's lines and axes, which chat and the page both draw."""

import datetime as dt
import math

from bot.features.progress import text as progress_text
from bot.features.progress.rules import Progress
from bot.i18n import formats
from bot.render.weeks import Chart, Line

_MOST_STEPS = 4
# A narrower axis would make luck look like a change.
_LEAST_APPLES = 20


def chart_of(found: Progress) -> Chart | None:
    lines = progress_text.lines(found)
    points = [point for _, own in lines for point in own]
    if not points:
        return None
    dates, scores = zip(*points, strict=True)
    last = max(found.today, *dates)
    step = max(1, math.ceil((last - min(dates)).days / _MOST_STEPS))
    span = step * _MOST_STEPS
    first = last - dt.timedelta(days=span)
    return Chart(
        [
            Line(name, [((date - first).days, round(y, 1)) for date, y in own])
            for name, own in lines
        ],
        [
            (x, str(formats.day_and_month(first + dt.timedelta(x))))
            for x in range(0, span + 1, step)
        ],
        _score_ticks(min(scores), max(scores)),
    )


def _score_ticks(low: float, high: float) -> list[int]:
    spare = max(0, _LEAST_APPLES - (high - low)) / 2
    low, high = max(0, low - spare), high + spare
    step = next(each for each in (5, 10, 20, 50) if (high - low) / each <= _MOST_STEPS)
    return list(range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step))
