"""Improving the best line with the parts of another that clear more.

The walk is seldom at its best everywhere at once. Where two lines differ, the differences
fall into patches that do not affect each other, and each patch can come from either line.
"""

from engine.solver.cells import (
    NO_CELLS,
    Cells,
    Words,
    both,
    either,
    first_cell,
    overlap,
    read,
    same,
    size,
    without,
)
from engine.solver.jit import inlined, kernel
from engine.solver.lines import APPLES, AREA, copy_moves, final_position, replay
from engine.solver.simd import copy_row
from engine.solver.walk import BEST_LENGTH, FEWEST_LEFT, LENGTH, Walk


@kernel
def splice(walk: Walk) -> None:
    """Give the best line each patch in which the present line clears at least as much."""
    donor = walk.line[: walk.tally[LENGTH]]
    donor_left = final_position(walk.start, donor, len(donor))
    left = final_position(walk.start, walk.best, walk.tally[BEST_LENGTH])
    wanted = without(left, donor_left)
    while not same(wanted, NO_CELLS):
        best, cell = walk.best[: walk.tally[BEST_LENGTH]], first_cell(wanted)
        wanted = without(wanted, cell)
        patch = _patch_around(cell, best, left, donor, donor_left)
        if size(both(patch, donor_left)) > size(both(patch, left)):
            continue
        position, length = _combine(walk, best, donor, patch)
        if size(position) <= size(left):
            copy_moves(walk.trial, walk.best, 0, length)
            walk.tally[BEST_LENGTH], walk.tally[FEWEST_LEFT] = length, size(position)
            left, wanted = position, without(wanted, patch)


@inlined
def _patch_around(patch: Cells, best: Words, left: Cells, donor: Words, donor_left: Cells) -> Cells:
    """Grow a set of cells until it can follow the donor while all others follow the best line."""
    while True:
        before = patch
        for index in range(len(donor)):
            apples = read(donor, index, APPLES)
            if overlap(apples, patch):
                in_the_way = both(read(donor, index, AREA), left)
                patch = either(patch, either(apples, in_the_way))
        stranded = both(patch, donor_left)
        for index in range(len(best)):
            apples = read(best, index, APPLES)
            if overlap(apples, patch) or overlap(read(best, index, AREA), stranded):
                patch = either(patch, apples)
        if same(patch, before):
            return patch


@inlined
def _combine(walk: Walk, best: Words, donor: Words, patch: Cells) -> tuple[Cells, int]:
    """Put the chosen moves in a playable order. Any that wait for each other drop out."""
    waiting = 0
    for index in range(len(best)):
        copy_row(best, index, walk.blocked, waiting)
        waiting += not overlap(read(best, index, APPLES), patch)
    for index in range(len(donor)):
        copy_row(donor, index, walk.blocked, waiting)
        waiting += overlap(read(donor, index, APPLES), patch)
    position, length, before = walk.start, 0, -1
    while length > before:
        before = length
        moves = walk.blocked[:waiting]
        position, length, waiting = replay(position, moves, walk.trial, length, walk.blocked)
    return position, length
