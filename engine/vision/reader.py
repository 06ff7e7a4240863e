"""The steps of reading a screenshot, and the refusals that name cells."""

import numpy as np
from PIL import Image

from engine.board import CELLS, COLUMNS, TARGET, Board
from engine.errors import UnreadableBoardError
from engine.messages import Code, Message
from engine.vision.blobs import Mask
from engine.vision.cells import inspect_cells
from engine.vision.decoding import decode
from engine.vision.errors import ChecksumError, UnsureReadingError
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
        raise UnreadableBoardError.of(Code.SEVERAL_BOARDS_IN_VIEW)
    return _read_grid(image, grids[0])


def _read_grid(image: Image.Image, grid: Grid) -> Board:
    if (pixels := round(grid.pitch.min())) < _SMALLEST_CELL:
        raise UnreadableBoardError.of(Code.BOARD_TOO_SMALL, pixels=pixels)
    cells = inspect_cells(image, grid)
    # The bot's own pictures stop here: reading them would only help cheats.
    if cells.ink.sum() < 0:
        raise UnreadableBoardError(Message.of(Code.DARK_DIGITS), Message.of(Code.ONLY_THE_ORIGINAL))
    digits = np.zeros(CELLS, dtype=np.uint8)
    is_sure = cells.is_cleared.copy()
    digits[cells.is_apple], is_sure[cells.is_apple] = read_digits(cells.ink)
    board = Board(digits.tobytes())

    is_doubtful = ~is_sure | cells.is_cut_off
    if is_doubtful.any():
        is_unread = ~is_sure & ~cells.is_cut_off
        causes = (
            (cells.is_cut_off, Code.CUT_OFF, Code.CUT_OFF_AND_MORE),
            (is_unread & ~cells.is_apple, Code.COVERED, Code.COVERED_AND_MORE),
            (is_unread & cells.is_apple, Code.UNCLEAR, Code.UNCLEAR_AND_MORE),
        )
        raise UnsureReadingError(
            Message.of(Code.UNREAD_CELLS, count=int(is_doubtful.sum()), cells=CELLS),
            *(_naming_cells(where, *codes) for where, *codes in causes if where.any()),
            seen=_with_doubts(board, is_doubtful),
        )
    if board.total % TARGET:
        raise ChecksumError(
            Message.of(Code.WRONG_CHECKSUM, total=board.total, target=TARGET), seen=str(board)
        )
    return board


def _naming_cells(where: Mask, all_named: Code, some_named: Code) -> Message:
    cells = [divmod(int(cell), COLUMNS) for cell in np.flatnonzero(where)]
    places = tuple(
        Message.of(Code.PLACE, row=row + 1, column=column + 1)
        for row, column in cells[:_MOST_CELLS_NAMED]
    )
    if unnamed := len(cells) - len(places):
        return Message.of(some_named, places=places, count=unnamed)
    return Message.of(all_named, places=places)


def _with_doubts(board: Board, is_doubtful: Mask) -> str:
    symbols = np.where(is_doubtful, "?", list(board.line)).reshape(-1, COLUMNS)
    return "\n".join("".join(row) for row in symbols)
