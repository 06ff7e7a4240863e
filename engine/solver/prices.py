"""What it costs to leave each apple on the board.

An apple that keeps being left grows dearer, until the walk gives up something else to clear
it; then its price fades. This is what carries the walk out of one valley and into the next.
"""

import numpy as np
from numpy.typing import NDArray

from engine.board import Board
from engine.solver.cells import BIT_OF, WORD_OF, Cells
from engine.solver.jit import inlined
from engine.solver.simd import lowest_bit

# Indexed as a bitboard is: by word, then by bit.
Prices = NDArray[np.float64]

# The price, in moves, that an apple tends to if it is never cleared, for each unit of its digit.
_CEILING_PER_DIGIT = 0.9
# The share of the way that each price moves in one sweep.
_RATE = 0.01


def ceilings_for(board: Board) -> Prices:
    ceilings = np.zeros((3, 64))
    ceilings[WORD_OF, BIT_OF] = _CEILING_PER_DIGIT * board.cells
    return ceilings


@inlined
def reprice(prices: Prices, ceilings: Prices, left: Cells) -> None:
    for word in range(3):
        for bit in range(64):
            goal = ceilings[word, bit] * (left[word] >> bit & 1)
            # The tiny floor keeps prices clear of subnormal numbers, which are slow.
            prices[word, bit] += _RATE * (goal + 1e-9 - prices[word, bit])


@inlined
def price_of(prices: Prices, cells: Cells) -> float:
    total = 0.0
    for word in range(3):
        bits = cells[word]
        while bits:
            total += prices[word, lowest_bit(bits)]
            bits &= bits - 1
    return total
