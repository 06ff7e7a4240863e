"""Solving an endgame by visiting every position that it can reach."""

import numpy as np

from engine.board import COLUMNS, Board
from engine.moves import Move
from engine.solver.cells import Cells, Words, apples_of, read, same, size, write
from engine.solver.jit import inlined, kernel
from engine.solver.lines import MOST_MOVES, copy_moves, decode, new_line, record
from engine.solver.movegen import Sums, find_moves, nth_key

_GAVE_UP = -1
# A slot of the table is in use when its last word is set, since a position may be all zeros.
_USED = 3


def solve_exactly(board: Board, sums: Sums, most_positions: int) -> tuple[Move, ...] | None:
    """A best line, or None if there are too many positions."""
    seen = np.zeros((2 << most_positions.bit_length(), _USED + 1), dtype=np.int64)
    found = np.zeros((MOST_MOVES + 1, COLUMNS), dtype=np.int64)
    stack = np.zeros((MOST_MOVES + 1, 4), dtype=np.int64)
    best = new_line()
    length = _visit_all(
        sums, apples_of(board), most_positions, seen, found, stack, new_line(), best
    )
    return None if length == _GAVE_UP else decode(best[:length])


@inlined
def _is_new(seen: Words, position: Cells) -> bool:
    """Add the position to an open-addressed hash set, which is never more than half full."""
    mixed = np.uint64(0)
    for word in position:
        mixed = (mixed ^ np.uint64(word)) * np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(32)
    slot = int(np.int64(mixed)) & len(seen) - 1
    while seen[slot, _USED]:
        if same(read(seen, slot, 0), position):
            return False
        slot = slot + 1 & len(seen) - 1
    write(seen, slot, 0, position)
    seen[slot, _USED] = 1
    return True


@kernel
def _visit_all(
    sums: Sums,
    start: Cells,
    allowance: int,
    seen: Words,
    found: Words,
    stack: Words,
    line: Words,
    best: Words,
) -> int:
    """Search depth first. The score depends on the position alone, so one visit is enough.

    A row of the stack is a position and the number of its moves that are still to be tried.
    """
    depth = best_length = 0
    fewest_left = size(start)
    write(stack, 0, 0, start)
    stack[0, 3] = find_moves(sums, start, found[0])
    while depth >= 0:
        if stack[depth, 3] == 0:
            depth -= 1
            continue
        stack[depth, 3] -= 1
        key = nth_key(found[depth], stack[depth, 3])
        position = record(sums, read(stack, depth, 0), key, line, depth)
        if not _is_new(seen, position):
            continue
        allowance -= 1
        if allowance < 0:
            return _GAVE_UP
        depth += 1
        write(stack, depth, 0, position)
        stack[depth, 3] = find_moves(sums, position, found[depth])
        if size(position) < fewest_left:
            fewest_left, best_length = size(position), depth
            copy_moves(line, best, 0, depth)
    return best_length
