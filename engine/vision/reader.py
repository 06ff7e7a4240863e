"""The steps of reading a screenshot, and the refusals that name cells."""

import numpy as np
from PIL import Image

from engine.board import CELLS, COLUMNS, TARGET, Board
from engine.errors import UnreadableBoardError
from engine.vision.blobs import Mask
from engine.vision.cells import inspect_cells
from engine.vision.decoding import decode
from engine.vision.errors import ONLY_THE_ORIGINAL, ChecksumError, UnsureReadingError
from engine.vision.glyphs import read_digits
from engine.vision.grid import Grid, find_grids

_SMALLEST_CELL = 14
_MOST_CELLS_NAMED = 6


def read_screenshot(data: bytes) -> Board:
    """The board in an image file's bytes, or an `UnreadableBoardError` that says why not.

    Every cell of a returned board was plainly a digit or plainly cleared, and its total is a
    multiple of 10. No digit is ever changed to make it so.
    """
    image = decode(data)
    grids = find_grids(image)
    if len(grids) > 1:
        raise UnreadableBoardError("More than one board is in view. Crop the picture to one")
    return _read_grid(image, grids[0])


def _read_grid(image: Image.Image, grid: Grid) -> Board:
    if round(grid.pitch.min()) < _SMALLEST_CELL:
        raise UnreadableBoardError(
            f"The board is too small to read, at {grid.pitch.min():.0f} pixels a cell. Zoom in"
        )
    cells = inspect_cells(image, grid)
    # The bot's own pictures stop here: reading them would only help cheats.
    if cells.ink.sum() < 0:
        raise UnreadableBoardError(f"These digits are dark. {ONLY_THE_ORIGINAL}")
    digits = np.zeros(CELLS, dtype=np.uint8)
    is_sure = cells.is_cleared.copy()
    digits[cells.is_apple], is_sure[cells.is_apple] = read_digits(cells.ink)
    board = Board(digits.tobytes())

    is_doubtful = ~is_sure | cells.is_cut_off
    if is_doubtful.any():
        causes = {
            "Cut off": cells.is_cut_off,
            "Covered": ~is_sure & ~cells.is_cut_off & ~cells.is_apple,
            "Digit unclear": ~is_sure & ~cells.is_cut_off & cells.is_apple,
        }
        lists = [f"{cause}: {_names(where)}" for cause, where in causes.items() if where.any()]
        raise UnsureReadingError(
            f"{is_doubtful.sum()} of the {CELLS} cells cannot be read. " + ". ".join(lists),
            _with_doubts(board, is_doubtful),
        )
    if board.total % TARGET:
        raise ChecksumError(
            f"The digits add up to {board.total}, but the original game's always make a multiple "
            f"of {TARGET}. An apple may be hidden, misread or still falling",
            str(board),
        )
    return board


def _names(where: Mask) -> str:
    places = [divmod(int(cell), COLUMNS) for cell in np.flatnonzero(where)]
    names = [f"row {row + 1} column {column + 1}" for row, column in places[:_MOST_CELLS_NAMED]]
    unnamed = len(places) - len(names)
    return ", ".join(names) + (f" and {unnamed} more" if unnamed else "")


def _with_doubts(board: Board, is_doubtful: Mask) -> str:
    symbols = np.where(is_doubtful, "?", list(board.line)).reshape(-1, COLUMNS)
    return "\n".join("".join(row) for row in symbols)
