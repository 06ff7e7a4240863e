"""Sets of cells as bitboards: three words, each holding six columns of ten bits."""

import numpy as np
from numpy.typing import NDArray

from engine.board import COLUMNS, ROWS, Board
from engine.solver.jit import inlined
from engine.solver.simd import count_bits

Cells = tuple[int, int, int]
Words = NDArray[np.int64]

NO_CELLS = (0, 0, 0)
COLUMNS_PER_WORD = 6
_WHOLE_COLUMN = (1 << ROWS) - 1
_SHIFTS = np.arange(COLUMNS) % COLUMNS_PER_WORD * ROWS
# Where each `[row, column]` is kept.
WORD_OF = np.tile(np.arange(COLUMNS) // COLUMNS_PER_WORD, (ROWS, 1))
BIT_OF = _SHIFTS + np.arange(ROWS)[:, None]


def pack(grids: NDArray[np.bool_]) -> Words:
    """Turn grids of shape (..., 10, 17) into bitboards of shape (..., 3)."""
    columns = np.zeros((*grids.shape[:-2], 3 * COLUMNS_PER_WORD), dtype=np.int64)
    columns[..., :COLUMNS] = (1 << np.arange(ROWS)) @ grids
    by_word = columns.reshape(*grids.shape[:-2], 3, COLUMNS_PER_WORD)
    words: Words = by_word @ (1 << ROWS * np.arange(COLUMNS_PER_WORD))
    return words


def apples_of(board: Board) -> Cells:
    first, second, third = pack(board.cells > 0).tolist()
    return first, second, third


@inlined
def both(a: Cells, b: Cells) -> Cells:
    return a[0] & b[0], a[1] & b[1], a[2] & b[2]


@inlined
def either(a: Cells, b: Cells) -> Cells:
    return a[0] | b[0], a[1] | b[1], a[2] | b[2]


@inlined
def without(a: Cells, b: Cells) -> Cells:
    return a[0] & ~b[0], a[1] & ~b[1], a[2] & ~b[2]


@inlined
def same(a: Cells, b: Cells) -> bool:
    return (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) == 0


@inlined
def overlap(a: Cells, b: Cells) -> bool:
    return not same(both(a, b), NO_CELLS)


@inlined
def size(cells: Cells) -> int:
    total: int = count_bits(cells[0]) + count_bits(cells[1]) + count_bits(cells[2])
    return total


@inlined
def column_of(cells: Cells, column: int) -> int:
    """The ten bits of one column, with the top row lowest."""
    word = cells[0] if column < 6 else cells[1] if column < 12 else cells[2]
    shift: int = _SHIFTS[column]
    return word >> shift & _WHOLE_COLUMN


@inlined
def read(table: Words, row: int, offset: int) -> Cells:
    return table[row, offset], table[row, offset + 1], table[row, offset + 2]


@inlined
def write(table: Words, row: int, offset: int, cells: Cells) -> None:
    table[row, offset], table[row, offset + 1], table[row, offset + 2] = cells


@inlined
def first_cell(cells: Cells) -> Cells:
    a, b, c = cells
    return (a & -a, 0, 0) if a else (0, b & -b, 0) if b else (0, 0, c & -c)
