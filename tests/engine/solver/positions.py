"""Small positions, and the plainest possible search of them."""

import random
from functools import cache

from engine import Board, legal_moves
from engine.moves import cleared


def scattered(seed, apples, largest=9):
    """A few apples in a patch somewhere on the board, close enough to block each other."""
    chance = random.Random(seed)
    top, left = chance.randint(0, 6), chance.randint(0, 10)
    patch = [(top + row) * 17 + left + column for row in range(4) for column in range(7)]
    digits = bytearray(170)
    for cell in chance.sample(patch, apples):
        digits[cell] = chance.randint(1, largest)
    return Board(bytes(digits))


@cache
def best_score(board):
    children = (cleared(board, move) for move in legal_moves(board))
    return max((board.apples - child.apples + best_score(child) for child in children), default=0)
