"""Sparse positions with exactly one move."""

import random
from itertools import combinations, pairwise, product
from typing import NamedTuple

import numpy as np

from engine.board import COLUMNS, ROWS, TARGET, Board
from engine.moves import Move
from engine.spotting.shapes import Shape

SIDE = 6
WINDOW = Move(1, 1, SIDE, SIDE)
EXAMPLE_WINDOW = Move(1, 1, 3, 5)
_OTHER_APPLES = 13
_EXAMPLES = {
    Shape.TOUCHING: (("8.9.6", ".37.9", "5.8.7"), Move(2, 2, 2, 3)),
    Shape.GAP: (("8.9.6", "3...7", "5.8.9"), Move(2, 1, 2, 5)),
    Shape.LINE: (("9.9.6", ".235.", "7.8.9"), Move(2, 2, 2, 4)),
    Shape.BLOCK: (("94..8", "7.15.", "8.8.9"), Move(1, 2, 2, 4)),
}

_Cell = tuple[int, int]
_CELLS = list(product(range(SIDE), repeat=2))
_SPANS = np.array(
    [[start <= at < stop for at in range(SIDE)] for start, stop in combinations(range(SIDE + 1), 2)]
)
# Indexed as `[row, column, rectangle]`: whether the rectangle holds the cell.
_HOLDS = np.einsum("ar,bc->rcab", _SPANS, _SPANS).reshape(SIDE, SIDE, -1)


class Position(NamedTuple):
    board: Board
    move: Move


def example(shape: Shape) -> Position:
    """Small enough for a picture: it lies within `EXAMPLE_WINDOW`."""
    rows, move = _EXAMPLES[shape]
    line = "".join(row.ljust(COLUMNS, ".") for row in rows).ljust(ROWS * COLUMNS, ".")
    return Position(Board.from_line(line), move)


def drilled(seed: str, number: int, focus: Shape | None) -> Position:
    """A round's `number`th position. Five in eight have the shape in focus, if there is one."""
    dice = random.Random(f"spotting {seed} {number}")
    shape = focus if focus and dice.random() < 0.5 else dice.choice(list(Shape))
    return hiding(shape, f"{seed} {number}")


def hiding(shape: Shape, seed: str) -> Position:
    """A position within `WINDOW` whose only move has this shape."""
    dice = random.Random(seed)
    height, width, places = _outline(shape, dice)
    if dice.random() < 0.5:
        height, width, places = width, height, [(column, row) for row, column in places]
    top, left = dice.randint(0, SIDE - height), dice.randint(0, SIDE - width)
    cells = np.zeros((ROWS, COLUMNS), dtype=np.int64)
    cuts = [0, *sorted(dice.sample(range(1, TARGET), len(places) - 1)), TARGET]
    for (row, column), (low, high) in zip(places, pairwise(cuts), strict=True):
        cells[top + row, left + column] = high - low

    sums = np.tensordot(cells[:SIDE, :SIDE], _HOLDS)
    outside = [(r, c) for r, c in _CELLS if not (0 <= r - top < height and 0 <= c - left < width)]
    for cell in dice.sample(outside, _OTHER_APPLES):
        would_make_ten = set((TARGET - sums[_HOLDS[cell]]).tolist())
        if digits := [digit for digit in range(1, TARGET) if digit not in would_make_ten]:
            cells[cell] = dice.choice(digits)
            sums += cells[cell] * _HOLDS[cell]
    return Position(Board.from_cells(cells), Move(top + 1, left + 1, top + height, left + width))


def _outline(shape: Shape, dice: random.Random) -> tuple[int, int, list[_Cell]]:
    """A move's height and width, and where its apples are within it."""
    if shape is Shape.BLOCK:
        height, width = 2, dice.randint(2, 3)
        more = dice.randint(0, 2)
    elif shape is Shape.LINE:
        height, width = 1, dice.randint(3, 5)
        more = dice.randint(1, min(2, width - 2))
    else:
        height, width = 1, dice.randint(3, 5) if shape is Shape.GAP else 2
        more = 0
    # Apples at two opposite corners make the rectangle tight.
    first, *inner, last = product(range(height), range(width))
    places = [first, *dice.sample(inner, more), last]
    if dice.random() < 0.5:
        places = [(row, width - 1 - column) for row, column in places]
    return height, width, places
