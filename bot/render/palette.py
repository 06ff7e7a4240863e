"""The colours of every picture, and the one palette that boards are assembled in."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Colour = tuple[int, int, int]
Pixels = NDArray[np.uint8]
"""Rows of indices into the palette."""


class Variety(NamedTuple):
    skin: Colour
    shade: Colour
    shine: Colour


class Highlight(NamedTuple):
    line: Colour
    ground: Colour


NIGHT = (17, 29, 31)
STRIPE = (31, 49, 51)
FAINT = (66, 90, 91)
MUTED = (150, 176, 172)
SUBDUED = (106, 127, 125)  # two thirds of the way from NIGHT to MUTED, so in the palette
CREAM = (255, 248, 234)
MINT = (178, 240, 180)
SKY = (128, 208, 255)
GOLD = (255, 204, 77)
INK = (38, 12, 16)
LEAF = (98, 196, 96)
STEM = (176, 124, 78)

RED = Variety(skin=(255, 128, 116), shade=(232, 84, 82), shine=(255, 206, 196))
GOLDEN = Variety(skin=(255, 214, 138), shade=(240, 170, 88), shine=(255, 246, 220))
PLAYED = Highlight(line=SKY, ground=(20, 58, 84))
SUGGESTED = Highlight(line=(190, 255, 70), ground=(30, 104, 24))


@cache
def palette() -> bytes:
    """RGB triples."""
    return b"".join(map(bytes, _colours()))


@cache
def _colours() -> list[Colour]:
    """The named colours, and blends of each pair that meets at an edge.

    Automatic quantising would lose the small accents. Few blends keep the files small.
    """
    edges = [(NIGHT, colour, 5) for colour in (CREAM, GOLD)]
    edges += [(NIGHT, colour, 3) for colour in (FAINT, MUTED, MINT, SKY, LEAF, SUGGESTED.line)]
    edges += [(STRIPE, STEM, 1), (*PLAYED, 3), (*SUGGESTED, 3)]
    for skin, shade, shine in (RED, GOLDEN):
        edges += [(skin, INK, 3), (skin, NIGHT, 2), (skin, shine, 1), (shade, NIGHT, 2)]
    blends = (
        blend(start, end, step / steps) for start, end, steps in edges for step in range(steps + 1)
    )
    return list(dict.fromkeys(blends))


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def to_pixels(image: Image.Image) -> Pixels:
    """Match each pixel to its nearest colour, which Pillow's `quantize` only approximates.

    The result is read-only, as it is cached and shared between threads.
    """
    packed = np.asarray(image.convert("RGBX")).view(np.uint32)[..., 0]
    found, places = np.unique(packed, return_inverse=True)
    colours = found.view(np.uint8).reshape(-1, 1, 4)[..., :3].astype(np.int32)
    choices = np.array(_colours(), dtype=np.int32)
    nearest = ((colours - choices) ** 2).sum(axis=2).argmin(axis=1).astype(np.uint8)
    pixels: Pixels = nearest[places].reshape(packed.shape)
    pixels.flags.writeable = False
    return pixels


@cache
def shades(ground: Colour, colour: Colour) -> Pixels:
    """The palette index for each of 256 amounts of ink: a quick way to colour lettering."""
    ramp = [blend(ground, colour, round(ink / 51) / 5) for ink in range(256)]
    return to_pixels(Image.fromarray(np.array([ramp], dtype=np.uint8))).ravel()
