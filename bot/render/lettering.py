"""The bundled font, and making any text fit it."""

import io
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from PIL import ImageFont

CAP_HEIGHT = 0.727  # of the font size
_MOST_CHARACTERS = 200
_SMALLEST_SHARE = 0.75


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so text is set alike on every machine.
    return ImageFont.truetype(io.BytesIO(_font_file()), size, layout_engine=ImageFont.Layout.BASIC)


def width_of(text: str, size: int) -> float:
    # Advances are rounded to whole pixels, so measure large and scale down.
    return font(1024).getlength(text) * size / 1024


def fit(text: str, size: int, width: float) -> tuple[str, int]:
    """Drop what the font lacks, then shrink a little, then cut short, to stay within `width`."""
    text = unicodedata.normalize("NFC", text[:_MOST_CHARACTERS])
    # The font's missing-glyph box is blank and has no width.
    kept = "".join(letter for letter in text if letter.isspace() or width_of(letter, size))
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


@cache
def _font_file() -> bytes:
    return (files("bot.render") / "fonts" / "OrchardSans-Bold.otf").read_bytes()
