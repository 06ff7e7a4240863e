"""The bundled fonts, and setting any text in them."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from PIL import ImageDraw, ImageFont

from bot.render.palette import Colour

CAP_HEIGHT = 0.727  # of the font size
# A character is set in the first of these that has it. Pillow has no such fallback of its own.
_FONTS = ("OrchardSans-Bold.otf", "OrchardSansCJK-Bold.otf")
# Advances are rounded to whole pixels, so text is measured large and scaled down.
_MEASURING_SIZE = 1024
_MOST_CHARACTERS = 200
_SMALLEST_SHARE = 0.75


def can_draw(character: str) -> bool:
    return _font_of(character) is not None


def width_of(text: str, size: int) -> float:
    runs = _runs(text)
    large = sum(font(_MEASURING_SIZE, name).getlength(run) for name, run in runs)
    return large * size / _MEASURING_SIZE


def fit(text: str, size: int, width: float) -> tuple[str, int]:
    """Drop what the fonts lack, then shrink a little, then cut short, to stay within `width`."""
    text = unicodedata.normalize("NFC", text[:_MOST_CHARACTERS])
    kept = "".join(letter for letter in text if letter.isspace() or can_draw(letter))
    text = " ".join(kept.split())
    natural = width_of(text, size)
    if natural <= width:
        return text, size
    smallest = round(size * _SMALLEST_SHARE)
    if (shrunk := int(size * width / natural)) >= smallest:
        return text, shrunk
    while text and width_of(text + "…", smallest) > width:
        text = text[:-1].rstrip()
    return text and text + "…", smallest


def write(
    draw: ImageDraw.ImageDraw,
    at: tuple[float, float],
    text: str,
    size: int,
    ink: Colour | int,
    align: str = "left",
) -> None:
    """`at` is on the baseline, at the text's left, middle or right."""
    runs = [(font(size, name), run) for name, run in _runs(text)]
    widths = [face.getlength(run) for face, run in runs]
    x, y = at
    x -= round(sum(widths) * {"left": 0, "middle": 0.5, "right": 1}[align])
    for (face, run), width in zip(runs, widths, strict=True):
        draw.text((x, y), run, ink, face, anchor="ls")
        x += width


def _runs(text: str) -> list[tuple[str, str]]:
    """The text in pieces, each with the font that sets it."""
    return [(name, "".join(run)) for name, run in groupby(text, _font_of) if name]


@lru_cache(maxsize=4096)
def _font_of(character: str) -> str | None:
    # Each font's missing-glyph box is blank and has no width.
    return next((n for n in _FONTS if font(_MEASURING_SIZE, n).getlength(character)), None)


@lru_cache(maxsize=96)
def font(size: int, name: str = _FONTS[0]) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so text is set alike on every machine.
    file = Path(__file__).parent / "fonts" / name
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
