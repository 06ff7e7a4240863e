from functools import cache
from itertools import combinations_with_replacement
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Board
from engine.boardtext import read_boards
from engine.solver.bound import upper_bound

GROUPS = [
    tuple(group.count(digit) for digit in range(1, 10))
    for size in range(2, 11)
    for group in combinations_with_replacement(range(1, 12 - size), size)
    if sum(group) == 10
]


@cache
def most_apples(counts):
    best = 0
    for group in GROUPS:
        rest = tuple(have - need for have, need in zip(counts, group, strict=True))
        if min(rest) >= 0:
            best = max(best, sum(group) + most_apples(rest))
    return best


@settings(max_examples=150)
@given(st.tuples(*[st.integers(0, 4)] * 5, *[st.integers(0, 2)] * 4))
def test_equals_the_best_of_every_way_to_group_the_digits(counts):
    digits = b"".join(bytes([digit] * count) for digit, count in enumerate(counts, 1))
    assert upper_bound(Board(digits.ljust(170, b"\0"))) == most_apples(counts)


@pytest.mark.parametrize(
    ("digit", "bound"), [(0, 0), (1, 170), (2, 170), (3, 0), (4, 0), (5, 170), (9, 0)]
)
def test_a_board_of_one_digit(digit, bound):
    assert upper_bound(Board(bytes([digit] * 170))) == bound


def test_agrees_with_the_reference_mean(shared_data):
    boards = read_boards((shared_data / "benchmark_boards.txt").read_text())
    assert fmean(map(upper_bound, boards)) == pytest.approx(159.9)
