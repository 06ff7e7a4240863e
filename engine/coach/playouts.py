"""Playing a position to its end many times, as two imperfect players would.

Both overlook most moves and neither plans. One likes big digits and the other small boxes, so
advice that helps both does not rest on one player's quirk.
"""

import hashlib
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.board import COLUMNS, ROWS, Board
from engine.coach.pace import PER_APPLE, SEARCH
from engine.solver.cells import (
    BIT_OF,
    NO_CELLS,
    WORD_OF,
    Cells,
    Words,
    apples_of,
    both,
    overlap,
    pack,
    read,
    size,
    without,
    write,
)
from engine.solver.chance import Dice, below, new_dice
from engine.solver.jit import inlined, kernel
from engine.solver.movegen import Sums, area_of, band_sums, find_moves, nth_key

# The first player sees about one move in this many, as the typical score's player does.
_NOTICES_ONE_IN = 8
# A board of small digits has thousands of moves, and this keeps its play-outs quick.
_MOST_NOTICED = 8
PLAYERS = 2


@dataclass(frozen=True, slots=True)
class Endings:
    """The last position of each play-out, as bitboards. The players take play-outs in turn."""

    words: Words

    @property
    def left(self) -> NDArray[np.int64]:
        """How many apples each play-out left."""
        counts: NDArray[np.int64] = np.bitwise_count(self.words).sum(axis=1, dtype=np.int64)
        return counts

    @property
    def mean_left(self) -> float:
        return float(self.left.mean())

    @property
    def chance_left(self) -> NDArray[np.float64]:
        """For each cell, the share of play-outs that left its apple."""
        chances: NDArray[np.float64] = (self.words[:, WORD_OF] >> BIT_OF & 1).mean(axis=0)
        return chances


class Playouts:
    """Plays on from positions of one board. Each call is fresh, yet a board's calls repeat."""

    def __init__(self, start: Board) -> None:
        self._sums = band_sums(start)
        self._digits = pack(start.cells == np.arange(10)[:, None, None])
        self._dice = new_dice(int.from_bytes(hashlib.shake_256(start.digits).digest(8)))
        self._found = np.zeros(COLUMNS, dtype=np.int64)

    def run(self, position: Board, count: int, allowance: float | None = None) -> Endings:
        """With an `allowance`, a play-out ends once it has taken that much effort."""
        words = np.zeros((count, 3), dtype=np.int64)
        effort = math.inf if allowance is None else float(allowance)
        start = apples_of(position)
        _play_out(self._sums, self._digits, start, effort, self._dice, self._found, words)
        return Endings(words)


def load_kernel() -> None:
    """Compile the kernel, or read it from the cache, so that no player waits for that."""
    empty = Board(bytes(ROWS * COLUMNS))
    Playouts(empty).run(empty, 1)


@inlined
def _cost_by_digit(digits: Words, apples: Cells) -> int:
    """Lowest for the largest digit, and then for the fewest apples."""
    largest = 0
    for digit in range(1, 10):
        largest = digit if overlap(apples, read(digits, digit, 0)) else largest
    return (9 - largest) * 16 + size(apples)


@kernel
def _play_out(
    sums: Sums,
    digits: Words,
    start: Cells,
    allowance: float,
    dice: Dice,
    found: Words,
    endings: Words,
) -> None:
    for index in range(len(endings)):
        likes_digits = index % PLAYERS == 0
        position, effort_left = start, allowance
        while True:
            count = find_moves(sums, position, found)
            if count == 0:
                break
            noticed = min(2 + count // _NOTICES_ONE_IN, _MOST_NOTICED) if likes_digits else 2
            chosen, lowest = NO_CELLS, 1 << 30
            for _ in range(noticed):
                box = area_of(sums, position, nth_key(found, below(dice, count)))
                cost = _cost_by_digit(digits, both(position, box)) if likes_digits else size(box)
                if cost < lowest:
                    chosen, lowest = box, cost
            if allowance < math.inf:
                effort = 1 + SEARCH / count + PER_APPLE * size(both(position, chosen))
                # From half to one and a half times that, as nobody's pace is even.
                effort_left -= effort * (50 + below(dice, 101)) / 100
                if effort_left < 0:
                    break
            position = without(position, chosen)
        write(endings, index, 0, position)
