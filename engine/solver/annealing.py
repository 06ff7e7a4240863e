"""Simulated annealing over lines of play."""

import math

import numpy as np
from numpy.typing import NDArray

from engine.solver.cells import Cells, Words, size
from engine.solver.jit import inlined, kernel
from engine.solver.lines import after, copy_moves, fits, record
from engine.solver.movegen import Sums, find_moves, nth_key
from engine.solver.simd import copy_row


@inlined
def _below(state: NDArray[np.uint64], limit: int) -> int:
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(state[0] >> np.uint64(32)) * limit >> 32)


@kernel
def anneal(
    sums: Sums,
    start: Cells,
    lines: Words,
    tally: Words,
    found: Words,
    state: NDArray[np.uint64],
    iterations: int,
    temperature: float,
) -> None:
    line, trial, best = lines[0], lines[1], lines[2]
    for _ in range(iterations):
        length, position = tally[0], start
        cut = _below(state, max(length, 1))
        for index in range(cut):
            position = after(position, line, index)
        end = cut
        while True:
            count = find_moves(sums, position, found)
            if count == 0:
                break
            position = record(sums, position, nth_key(found, _below(state, count)), trial, end)
            end += 1
            for index in range(cut, length):
                if fits(position, line, index):
                    position = after(position, line, index)
                    copy_row(line, index, trial, end)
                    end += 1
        left = size(position)
        if left < tally[3]:
            tally[2], tally[3] = end, left
            copy_moves(line, best, 0, cut)
            copy_moves(trial, best, cut, end)
        gain = end - length + 0.08 * (tally[1] - left)
        if _below(state, 1 << 30) < (1 << 30) * math.exp(gain / temperature):
            tally[0], tally[1] = end, left
            copy_moves(trial, line, cut, end)
