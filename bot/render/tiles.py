"""Boards assembled from tiles, each painted once and kept in the palette's indices."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from bot.render.canvas import Box, Canvas
from bot.render.layout import (
    CELL,
    OUTLINE_REACH,
    Layout,
    ground_of,
    paint_dot,
    paint_name,
    paint_outline,
    paint_surround,
    variety_of,
)
from bot.render.palette import (
    SUBDUED,
    Colour,
    Highlight,
    Pixels,
    Variety,
    shades,
    to_pixels,
)
from bot.render.shapes import apple
from engine import COLUMNS, ROWS, Board, Move

_TILE_CENTRE = (CELL / 2, CELL / 2)
_EVERY_CELL = tuple(np.indices((ROWS, COLUMNS)))
_DOT = 10  # stands in for a digit


def assemble(board: Board, layout: Layout) -> Pixels:
    """A new picture of the board, with an empty heading."""
    tiles, index = _tile_set()
    contents = np.where(near_apples(board), board.cells, _DOT)
    chosen = index[contents, *_EVERY_CELL]
    grid = tiles[chosen.T if layout.portrait else chosen].swapaxes(1, 2)
    pixels = _surround(layout).copy()
    pixels[layout.grid.area].reshape(grid.shape)[:] = grid
    return pixels


def near_apples(board: Board) -> NDArray[np.bool_]:
    """The cells that hold an apple or share a side with one.

    Cleared cells among them show their names, since counting across gaps is where people slip.
    The rest show a dot, so that the last apples are not lost in lettering.
    """
    apples = board.cells > 0
    near = apples.copy()
    near[1:] |= apples[:-1]
    near[:-1] |= apples[1:]
    near[:, 1:] |= apples[:, :-1]
    near[:, :-1] |= apples[:, 1:]
    return near


def highlight(pixels: Pixels, board: Board, layout: Layout, marks: dict[Move, Highlight]) -> None:
    """Tint and outline each move's rectangle, the last on top."""
    for move, style in marks.items():
        rows, columns = move.area
        if rows.start < 0 or rows.stop > ROWS or columns.start < 0 or columns.stop > COLUMNS:
            raise ValueError(f"{move} is off the board")
        for row in range(rows.start + 1, rows.stop + 1):
            for column in range(columns.start + 1, columns.stop + 1):
                digit = board.digits[(row - 1) * COLUMNS + column - 1]
                pixels[layout.cell(row, column).area] = _tile(
                    digit, row, column, style.ground, style.line
                )
    for move, style in marks.items():
        outline(pixels, layout.box(move), style.line)


def outline(pixels: Pixels, cells: Box, colour: Colour) -> None:
    tile, is_ink = _stretched_outline(cells.height, cells.width, colour)
    np.copyto(pixels[cells.grown(OUTLINE_REACH).area], tile, where=is_ink)


@lru_cache(maxsize=16)
def _stretched_outline(height: int, width: int, colour: Colour) -> tuple[Pixels, NDArray[np.bool_]]:
    """One cell's outline, with its middle row and column repeated. Most moves have a few sizes."""
    tile = _outline_tile(colour)
    for axis, length in enumerate((height, width)):
        repeats = np.ones(tile.shape[axis], dtype=np.intp)
        repeats[CELL // 2] += length - CELL
        tile = tile.repeat(repeats, axis)
    return tile, tile != tile[0, 0]


# These caches are bounded by the number of cells, digits and colours that exist.


@cache
def _surround(layout: Layout) -> Pixels:
    canvas = Canvas(*layout.size)
    paint_surround(canvas, layout)
    return to_pixels(canvas.finish())


@cache
def _tile_set() -> tuple[Pixels, NDArray[np.intp]]:
    """Every distinct tile, and which of them shows each `[digit, row, column]`."""
    places: dict[bytes, int] = {}
    index = np.empty((_DOT + 1, ROWS, COLUMNS), dtype=np.intp)
    for digit, row, column in np.ndindex(index.shape):
        tile = _tile(digit, row + 1, column + 1, ground_of(column + 1), SUBDUED)
        index[digit, row, column] = places.setdefault(tile.tobytes(), len(places))
    return np.frombuffer(b"".join(places), dtype=np.uint8).reshape(-1, CELL, CELL), index


def _tile(digit: int, row: int, column: int, ground: Colour, ink: Colour) -> Pixels:
    """A dot, an apple or, for the digit 0, the cell's name."""
    if digit == _DOT:
        return _dot_tile(ground)
    if digit:
        return _apple_tile(digit, variety_of(column), ground)
    return shades(ground, ink).take(_name_ink(row, column))


@cache
def _apple_tile(digit: int, variety: Variety, ground: Colour) -> Pixels:
    canvas = Canvas(CELL, CELL, ground, zoom=4)
    apple(canvas, _TILE_CENTRE, CELL, variety, str(digit))
    return to_pixels(canvas.finish())


@cache
def _dot_tile(ground: Colour) -> Pixels:
    canvas = Canvas(CELL, CELL, ground, zoom=4)
    paint_dot(canvas, _TILE_CENTRE)
    return to_pixels(canvas.finish())


@cache
def _name_ink(row: int, column: int) -> Pixels:
    canvas = Canvas(CELL, CELL, ground=(0, 0, 0))
    paint_name(canvas, _TILE_CENTRE, row, column, (255, 255, 255))
    return np.asarray(canvas.finish().convert("L"))


@cache
def _outline_tile(colour: Colour) -> Pixels:
    far = OUTLINE_REACH + CELL
    canvas = Canvas(far + OUTLINE_REACH, far + OUTLINE_REACH, zoom=4)
    paint_outline(canvas, Box(OUTLINE_REACH, OUTLINE_REACH, far, far), colour)
    return to_pixels(canvas.finish())
