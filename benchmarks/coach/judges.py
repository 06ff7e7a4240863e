"""Simulated players that the coach does not use. They share only the move generator with it."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import COLUMNS, Board, Game
from engine.board import CELLS
from engine.solver.cells import Cells, Words, apples_of, both, size
from engine.solver.chance import Dice, below, new_dice
from engine.solver.jit import kernel
from engine.solver.lines import decode, new_line, record
from engine.solver.movegen import BOTTOMS, TOPS, Sums, area_of, band_sums, find_moves
from engine.solver.simd import LANES, lowest_bit

Times = NDArray[np.float64]

# The seconds that a move takes, apart from any search: for the drag, and to add up each apple.
DRAG_SECONDS, APPLE_SECONDS = 0.4, 0.25


class Judge(IntEnum):
    # Picks by chance, favouring small boxes near its last move. Against a clock it searches for
    # a random time, which is longer when no such box is near.
    NEAR_SIGHTED = 0
    # Sees every move, and takes one with the fewest apples. It never has to search.
    FEWEST_APPLES = 1


class Timer(NamedTuple):
    """The seconds that a judge has, and what all its times are multiplied by."""

    seconds: float = math.inf
    slowness: float = 1


NO_CLOCK = Timer()


def play(board: Board, judge: Judge, seed: int) -> Game:
    return play_timed(board, judge, seed, NO_CLOCK)[0]


def play_timed(board: Board, judge: Judge, seed: int, timer: Timer) -> tuple[Game, list[float]]:
    """A game, and the second at which each of its moves was made."""
    line, times = new_line(), np.zeros(CELLS)
    length = _run(board, judge, seed, timer, line, times, np.zeros(1, dtype=np.int64))
    return Game.replay(board, decode(line[:length])), times[:length].tolist()


def apples_left(
    board: Board, judge: Judge, seed: int, count: int, timer: Timer = NO_CLOCK
) -> NDArray[np.int64]:
    left = np.zeros(count, dtype=np.int64)
    _run(board, judge, seed, timer, new_line(), np.zeros(CELLS), left)
    return left


def _run(
    board: Board, judge: Judge, seed: int, timer: Timer, line: Words, times: Times, left: Words
) -> int:
    found = np.zeros(COLUMNS, dtype=np.int64)
    near_sighted = judge is Judge.NEAR_SIGHTED
    sums, start, dice = band_sums(board), apples_of(board), new_dice(seed)
    limit, slowness = map(float, timer)
    return _play(sums, start, near_sighted, limit, slowness, dice, found, line, times, left)


@kernel
def _play(
    sums: Sums,
    start: Cells,
    near_sighted: bool,
    limit: float,
    slowness: float,
    dice: Dice,
    found: Words,
    line: Words,
    times: Times,
    left: Words,
) -> int:
    length = 0
    for index in range(len(left)):
        position, length, now = start, 0, 0.0
        row, column = below(dice, 10), below(dice, COLUMNS)
        while find_moves(sums, position, found):
            chosen, total, fewest = 0, 0.0, 11
            for first in range(COLUMNS):
                bands = found[first]
                while bands:
                    band = lowest_bit(bands)
                    bands &= bands - 1
                    box = area_of(sums, position, first * LANES + band)
                    apples = size(both(position, box))
                    if near_sighted:
                        away = abs(first - column) + abs((TOPS[band] + BOTTOMS[band]) / 2 - row)
                        weight = 1 / (size(box) * (apples - 1) * (2 + away) ** 2)
                    else:
                        if apples < fewest:
                            fewest, total = apples, 0.0
                        weight = 1.0 if apples == fewest else 0.0
                    # One pass picks each move with a chance in proportion to its weight.
                    total += weight
                    if below(dice, 1 << 30) * total < weight * (1 << 30):
                        chosen = first * LANES + band
            if limit < math.inf:
                apples = size(both(position, area_of(sums, position, chosen)))
                seconds = DRAG_SECONDS + APPLE_SECONDS * apples
                if near_sighted:
                    luck = -math.log((1 + below(dice, 1 << 30)) / (1 << 30))
                    seconds += 0.4 * luck / math.sqrt(total)
                now += slowness * seconds
                if now > limit:
                    break
                times[length] = now
            position = record(sums, position, chosen, line, length)
            row, column = TOPS[chosen % LANES], chosen // LANES
            length += 1
        left[index] = size(position)
    return length
