"""Reading pictures back from their pixels."""

import io

import numpy as np
from PIL import Image, ImageDraw

from bot.render.lettering import font

PHONE_WIDTH = 330


def opened(picture):
    image = Image.open(io.BytesIO(picture))
    assert not image.has_transparency_data
    return image.convert("RGB")


def on_a_phone(image):
    """Shrunk to a phone's width and blown up again, so that positions stay the same."""
    height = round(image.height * PHONE_WIDTH / image.width)
    return image.resize((PHONE_WIDTH, height), Image.LANCZOS).resize(image.size, Image.BICUBIC)


def where(image, colour):
    return (np.asarray(image) == colour).all(axis=2)


def bounds(mask):
    """Left, top, right and bottom of what is set, or None."""
    return Image.fromarray(mask).getbbox()


def contrast(one, other):
    """The WCAG contrast ratio."""
    light, dark = sorted(map(_luminance, (one, other)), reverse=True)
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour):
    share = np.array(colour) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return float(linear @ (0.2126, 0.7152, 0.0722))


def read(ink, choices):
    """Which of the texts the mask looks most like."""
    seen = _thumbnail(Image.fromarray(ink).convert("L"))
    return min(choices, key=lambda text: np.abs(seen - _specimen(text)).sum())


_specimens = {}


def _specimen(text):
    if text not in _specimens:
        image = Image.new("L", (80 * len(text), 120))
        ImageDraw.Draw(image).text((5, 5), text, 255, font(72))
        _specimens[text] = _thumbnail(image)
    return _specimens[text]


def _thumbnail(image):
    return np.asarray(image.crop(image.getbbox()).resize((32, 20), Image.BILINEAR), dtype=float)


def read_cells(image, layout):
    """The 170 digits, with 0 where no apple is seen."""
    pixels = np.asarray(image).astype(int)
    digits = []
    for row in range(1, 11):
        for column in range(1, 18):
            left, top, _, _ = layout.cell(row, column)
            red = pixels[top + 14 : top + 49, left + 14 : left + 42, 0]
            if red.max() < 215:
                digits.append(0)
            else:
                digits.append(int(read(red < 140, "123456789")))
    return bytes(digits)


def read_number(ink):
    """The digits in a mask, which blank columns part."""
    edges = np.flatnonzero(np.diff(ink.any(axis=0), prepend=False, append=False))
    return int("".join(read(ink[:, a:b], "0123456789") for a, b in edges.reshape(-1, 2)))
