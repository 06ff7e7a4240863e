"""Every legal move of a position, in one pass over its columns.

A *band* is a range of rows. There are 55, so each gets a lane of a vector. A band and a left
column allow at most one tight move, since the sum only grows to the right. So all the moves of
a position fit in 17 words, a bit for each band, and `64 * column + band` names a move: its *key*.
"""

import numpy as np
from numpy.typing import NDArray

from engine.board import COLUMNS, ROWS, TARGET, Board
from engine.solver.cells import Cells, Words, both, column_of, pack, read
from engine.solver.jit import inlined
from engine.solver.simd import (
    LANES,
    aligned_rows,
    count_bits,
    filled,
    load,
    lowest_bit,
    to_bits,
    where,
    widened,
)

Sums = NDArray[np.uint8]

TOPS, BOTTOMS = np.triu_indices(ROWS)
_ROW, _COLUMN = np.indices((ROWS, COLUMNS))
_BAND_CELLS = pack((TOPS[:, None, None] <= _ROW) & (BOTTOMS[:, None, None] >= _ROW))
_CELLS_FROM = pack(np.arange(COLUMNS)[:, None, None] <= _COLUMN)
_CELLS_UP_TO = pack(np.arange(COLUMNS)[:, None, None] >= _COLUMN)

_HALF = ROWS // 2
_PATTERNS = 1 << _HALF
_TOO_MUCH = TARGET + 1
# A byte of the table: a sum, and whether the band's top and bottom rows hold an apple.
_SUM, _HAS_TOP, _HAS_BOTTOM = 63, 64, 128


def band_sums(board: Board) -> Sums:
    """For each half column, and each pattern of apples left in it, what it adds to each band."""
    rows = np.arange(ROWS)
    patterns = np.concatenate((np.arange(_PATTERNS), np.arange(_PATTERNS) << _HALF))
    present = patterns[:, None] >> rows & 1
    in_band = (rows[:, None] >= TOPS) & (rows[:, None] <= BOTTOMS)
    sums = np.minimum((board.cells.T[:, None] * present) @ in_band, _TOO_MUCH)
    flags = _HAS_TOP * present[:, TOPS] + _HAS_BOTTOM * present[:, BOTTOMS]

    table = aligned_rows(COLUMNS * len(patterns))
    table[:, : len(TOPS)] = (sums + flags).reshape(-1, len(TOPS))
    return table


@inlined
def _table_rows(column: int, apples: int) -> tuple[int, int]:
    first = 2 * _PATTERNS * column
    return first + (apples & _PATTERNS - 1), first + _PATTERNS + (apples >> _HALF)


@inlined
def find_moves(sums: Sums, position: Cells, found: Words) -> int:
    """Set a bit of `found[column]` for each move, and return how many there are."""
    # Bit n of a lane: some rectangle that starts at this column adds up to n.
    totals = widened(filled(0))
    # The sum at which such a rectangle first holds an apple of the band's top, or bottom, row.
    to_top = to_bottom = filled(_TOO_MUCH)
    count = 0
    for column in range(COLUMNS - 1, -1, -1):
        upper, lower = _table_rows(column, column_of(position, column))
        entry = load(sums, upper) + load(sums, lower)
        added = where(entry & _SUM <= _TOO_MUCH, entry & _SUM, _TOO_MUCH)
        totals = (totals | 1) << widened(added)
        to_top = added + where(entry & _HAS_TOP == 0, to_top, 0)
        to_bottom = added + where(entry & _HAS_BOTTOM == 0, to_bottom, 0)
        tight = (added != 0) & (to_top <= TARGET) & (to_bottom <= TARGET)
        bands = to_bits(tight & (totals & 1 << TARGET != 0))
        found[column] = bands
        count += count_bits(bands)
    return count


@inlined
def nth_key(found: Words, n: int) -> int:
    """The key of one of the moves found, counting from 0."""
    column = passed = seen = 0
    for word in range(COLUMNS - 1):
        seen += count_bits(found[word])
        column += seen <= n
        passed = seen if seen <= n else passed
    bands = found[column]
    for _ in range(n - passed):
        bands &= bands - 1
    key: int = column * LANES + lowest_bit(bands)
    return key


@inlined
def take_key(found: Words, n: int) -> int:
    """As `nth_key`, and strike the move off."""
    key = nth_key(found, n)
    found[key >> 6] &= ~(1 << (key & LANES - 1))
    return key


@inlined
def area_of(sums: Sums, position: Cells, key: int) -> Cells:
    """The cells of a legal move's tight rectangle."""
    left, band = key >> 6, key & LANES - 1
    right, total = left - 1, 0
    while total < TARGET:
        right += 1
        upper, lower = _table_rows(right, column_of(position, right))
        total += (sums[upper, band] & _SUM) + (sums[lower, band] & _SUM)
    columns = both(read(_CELLS_FROM, left, 0), read(_CELLS_UP_TO, right, 0))
    return both(columns, read(_BAND_CELLS, band, 0))
