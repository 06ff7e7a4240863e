"""A result to share. It never sees the board, so it cannot give a move away."""

import math
from collections.abc import Sequence

from bot.render.canvas import Box, Canvas, Point, to_png
from bot.render.heading import HEADING_HEIGHT, paint_heading
from bot.render.lettering import can_draw
from bot.render.palette import CREAM, FAINT, GOLD, GOLDEN, INK, RED, STRIPE
from bot.render.shapes import apple
from engine.board import CELLS

MOST_LINES = 3
_WIDTH, _HEIGHT = 900, 520
_MIDDLE = (HEADING_HEIGHT + _HEIGHT) // 2 + 6
_DIAL_RADIUS = 186
_DIAL_SWEEP = math.radians(284)


def draw_card(
    *,
    title: str,
    stars: int,
    score: int,
    lines: Sequence[str],
    name: str = "",
    out_of: int | None = None,
) -> bytes:
    """A PNG of the score on a dial, beside up to three short lines.

    The dial is full at `out_of`, or else at 170. A name that the fonts cannot draw is left out.
    """
    if not 0 <= score <= CELLS:
        raise ValueError(f"A score is 0 to {CELLS}, not {score}")
    if len(lines) > MOST_LINES:
        raise ValueError(f"A card holds at most {MOST_LINES} lines, not {len(lines)}")
    canvas = Canvas(_WIDTH, _HEIGHT, zoom=3)
    is_legible = all(can_draw(letter) for letter in name if letter.isalnum())
    paint_heading(canvas, title, stars, name if is_legible else "")
    _paint_dial(canvas, 226 if lines else _WIDTH // 2, score, out_of or CELLS)
    for number, line in enumerate(lines):
        y = _MIDDLE - 10 + round((number - (len(lines) - 1) / 2) * 118)
        plate = Box(460, y - 49, _WIDTH - 24, y + 49)
        canvas.box(plate, STRIPE, radius=26)
        apple(canvas, (plate.left + 44, y - 2), 46, GOLDEN if number % 2 else RED)
        canvas.text((plate.left + 82, y), line, 42, CREAM, "left", room=plate.width - 98)
    return to_png(canvas.finish())


def _paint_dial(canvas: Canvas, x: int, score: int, out_of: int) -> None:
    def point(apples: int) -> Point:
        angle = (apples / out_of - 0.5) * _DIAL_SWEEP
        return x + _DIAL_RADIUS * math.sin(angle), _MIDDLE - _DIAL_RADIUS * math.cos(angle)

    track = [point(apples) for apples in range(out_of + 1)]
    canvas.line(track, FAINT, 24)
    if score:
        canvas.line(track[: score + 1], GOLD, 24)
    apple(canvas, (x, _MIDDLE - 16), 276, RED)
    canvas.text((x - 4, _MIDDLE + 8), str(score), 124, INK, room=184)
    canvas.text((x, _MIDDLE + 164), f"/ {out_of}", 46, CREAM)
