"""Apples and stars."""

import math

from bot.render.canvas import Canvas, Point
from bot.render.palette import FAINT, GOLD, INK, LEAF, STEM, Variety
from engine.difficulty import MOST_STARS


def _curve(*controls: Point, steps: int = 12) -> list[Point]:
    """Points along joined cubic Béziers: a start, then three control points for each."""
    points = []
    for first in range(0, len(controls) - 1, 3):
        xs, ys = zip(*controls[first : first + 4], strict=True)
        for step in range(steps + 1):
            t = step / steps
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
            x, y = (sum(w * v for w, v in zip(weights, vs, strict=True)) for vs in (xs, ys))
            points.append((x, y))
    return points


# In hundredths of the apple's square, from its centre.
_RIGHT_HALF = _curve(
    (0, -30),
    (16, -43),
    (46, -38),
    (46, -3),
    (46, 24),
    (29, 47),
    (14, 47),
    (7, 47),
    (5, 44),
    (0, 44),
)
_BODY = _RIGHT_HALF + [(-x, y) for x, y in reversed(_RIGHT_HALF)]
_LIT_SIDE = [(x * 0.93 - 3, y * 0.94 - 2.2) for x, y in _BODY]
_SHINE = _curve((-37, -6), (-38, -20), (-31, -28), (-22, -28), (-28, -22), (-33, -16), (-37, -6))
_STEM = _curve((-2, -29), (-3, -37), (-5, -41), (-9, -46), (-7, -48), (-5, -48), (-3, -48))
_STEM += _curve((-3, -48), (1, -42), (2, -37), (2, -29))
_LEAF = _curve((1, -36), (4, -50), (18, -51), (29, -48), (25, -36), (12, -32), (1, -36))


def apple(canvas: Canvas, centre: Point, size: float, variety: Variety, digit: str = "") -> None:
    """Paint an apple that fills a square of this size."""
    x, y = centre
    for shape, colour in (
        (_STEM, STEM),
        (_BODY, variety.shade),
        (_LIT_SIDE, variety.skin),
        (_SHINE, variety.shine),
        (_LEAF, LEAF),
    ):
        canvas.polygon(((x + dx * size / 100, y + dy * size / 100) for dx, dy in shape), colour)
    if digit:
        canvas.text((x, y + size * 0.065), digit, round(size * 0.72), INK)


def star_row(canvas: Canvas, left: float, y: float, size: float, stars: int) -> None:
    """Paint five stars, `size` apart, with the first `stars` of them lit."""
    for number in range(MOST_STARS):
        x = left + (number + 0.5) * size
        points = []
        for corner in range(10):
            reach = size * (0.24 if corner % 2 else 0.49)
            angle = corner * math.pi / 5
            points.append((x + reach * math.sin(angle), y + size * 0.04 - reach * math.cos(angle)))
        canvas.polygon(points, GOLD if number < stars else FAINT)
