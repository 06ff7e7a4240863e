"""Cutting a board into cells, and telling apples from cleared cells from covered ones."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.board import CELLS, COLUMNS, ROWS
from engine.vision.blobs import Floats, Mask
from engine.vision.grid import Grid, redness

SIDE = 32
_OFFSETS = (np.arange(SIDE) + 0.5) / SIDE - 0.5
_LUMA = np.array([0.299, 0.587, 0.114], dtype=np.float32)


class Cells(NamedTuple):
    """All 170, row by row. One that is neither an apple nor cleared has something over it."""

    is_apple: Mask
    is_cleared: Mask
    is_cut_off: Mask
    ink: Floats  # A square for each apple: 0 on its skin, 1 on white, below 0 where darker.


def inspect_cells(image: Image.Image, grid: Grid) -> Cells:
    tiles = _cut(image, grid)
    # JPEG and WebP keep brightness at twice the resolution of colour.
    luma = tiles @ _LUMA
    half_width, half_height = grid.apple / grid.pitch / 2
    radius = np.hypot(_OFFSETS[None, :] / half_width, _OFFSETS[:, None] / half_height)

    skin = (radius > 0.6) & (radius < 0.8)
    red = redness(tiles)
    skin_red = np.median(red[:, skin], axis=1)
    is_red = red > 0.4 * np.sort(skin_red)[-1]
    is_apple = (is_red[:, skin].mean(axis=1) > 0.5) & (skin_red > 0)
    if not is_apple.any():
        return Cells(is_apple, is_apple, _cut_off(image, grid), luma[:0])

    body = radius < 0.9
    shows_panel = _shows_panel(tiles[~is_apple][:, body], tiles[is_apple][:, radius > 1.1])
    is_cleared = ~is_apple & (is_red[:, body].mean(axis=1) < 0.02)
    is_cleared[~is_apple] &= shows_panel

    skin_luma = np.median(luma[is_apple][:, skin])
    ink = (luma[is_apple] - skin_luma) / max(255 - skin_luma, 1)
    return Cells(is_apple, is_cleared, _cut_off(image, grid), ink * (radius < 0.78))


def _cut(image: Image.Image, grid: Grid) -> NDArray[np.uint8]:
    start = grid.origin - grid.pitch / 2
    end = start + grid.pitch * (COLUMNS, ROWS)
    # A tight crop ends inside the outer cells; `crop` pads it, where `resize` would refuse.
    left, top = np.floor(start).astype(int).tolist()
    right, bottom = np.ceil(end).astype(int).tolist()
    board = image.crop((left, top, right, bottom)).resize(
        (COLUMNS * SIDE, ROWS * SIDE),
        Image.Resampling.BICUBIC,
        box=(start[0] - left, start[1] - top, end[0] - left, end[1] - top),
        reducing_gap=2,
    )
    tiles = np.asarray(board).reshape(ROWS, SIDE, COLUMNS, SIDE, 3).swapaxes(1, 2)
    return tiles.reshape(CELLS, SIDE, SIDE, 3)


def _cut_off(image: Image.Image, grid: Grid) -> Mask:
    rows, columns = np.divmod(np.arange(CELLS), COLUMNS)
    centres = grid.origin + np.column_stack([columns, rows]) * grid.pitch
    room = np.minimum(centres, np.array(image.size) - centres)
    return np.asarray((room < 0.36 * grid.apple).any(axis=1))


def _shows_panel(gaps: NDArray[np.uint8], surrounds: NDArray[np.uint8]) -> Mask:
    """Which gaps have the colour and the texture of the panel that is seen around the apples.

    Both arguments are indexed by cell, pixel and channel.
    """
    if not len(gaps) or not surrounds.size:
        return np.zeros(len(gaps), dtype=bool)
    # The brighter places around an apple are those free of shadow, stem and red fringe.
    brightness = np.median(surrounds @ _LUMA, axis=0)
    panel = surrounds[:, brightness >= np.quantile(brightness, 0.6)]
    colour = np.median(panel, axis=(0, 1))
    shade = panel @ _LUMA
    # Leave out whatever lies over some of the apples.
    shade = shade[np.abs(shade - np.quantile(shade, 0.5, method="lower")) < 25]
    texture = np.quantile(shade, 0.8) - np.quantile(shade, 0.2)

    # Light colours bring the panel nearer to white, so a white window is harder to tell from it.
    tolerance = np.clip(0.45 * (255 - colour.min()), 5, 18)
    # A pointer may hide part of a gap: the rest still shows that no apple is there.
    is_near = np.abs(gaps - colour).max(axis=2) < 2 * tolerance
    mean = (gaps * is_near[..., None]).sum(axis=1) / np.maximum(is_near.sum(axis=1), 1)[:, None]
    low, high = np.quantile(gaps @ _LUMA, [0.35, 0.92], axis=1)
    return np.asarray(
        (is_near.mean(axis=1) > 0.65)
        & (np.abs(mean - colour).max(axis=1) < tolerance)
        & (high - low >= 0.25 * texture)
    )
