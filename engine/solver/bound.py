"""The most apples that could be cleared if any digits that make ten could be taken together.

This is an integer program, solved exactly with tables indexed by how many 1s, 2s and 3s may be
spent. An entry is the most apples that can be cleared with that allowance.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from engine.board import TARGET, Board

Table = NDArray[np.uint8]


def upper_bound(board: Board) -> int:
    ones, twos, threes, fours, fives, sixes, sevens, eights, nines = board.digit_counts
    nothing = np.zeros((ones + 1, twos + 1, threes + 1), dtype=np.uint8)

    # No group holds two of the digits 6 to 9.
    large = nothing
    for digit, count in ((9, nines), (8, eights), (7, sevens)):
        for _ in range(count):
            large = _with_group(large, digit)
    by_sixes = [large]
    for _ in range(sixes):
        by_sixes.append(_with_group(by_sixes[-1], 6))

    small = nothing
    for _ in range((ones + 2 * twos + 3 * threes) // TARGET):
        small = _with_group(small)
    by_fours = [small]
    for count in range(1, fours + 1):
        by_fours.append(_with_group(by_fours[-1], 4))
        if count > 1:
            np.maximum(by_fours[-1], _with_group(by_fours[-3], 4, 4), out=by_fours[-1])

    # What joins the two sides is the number of 6 + 4 pairs.
    best = 0
    for cleared, (a, b, c, d) in _uses_of_fives(fives):
        if a > ones or b > twos or c > threes:
            continue
        for pairs in range(min(sixes, fours - d) + 1):
            spent = by_sixes[sixes - pairs][: ones - a + 1, : twos - b + 1, : threes - c + 1]
            rest = by_fours[fours - d - pairs][ones - a :: -1, twos - b :: -1, threes - c :: -1]
            best = max(best, cleared + 2 * pairs + int((spent + rest).max()))
    return best


def _with_group(table: Table, *digits: int) -> Table:
    """The table if one more group may be made, of these digits and any 1s, 2s and 3s."""
    result = table.copy()
    for spent in _ways_to_make(TARGET - sum(digits)):
        target = result[tuple(slice(count, None) for count in spent)]
        source = table[tuple(slice(length) for length in target.shape)]
        np.maximum(target, source + (len(digits) + sum(spent)), out=target)
    return result


def _uses_of_fives(fives: int) -> Iterator[tuple[int, tuple[int, int, int, int]]]:
    """Apples cleared, and 1s to 4s spent. Two groups with one 5 each could swap to 5 + 5."""
    yield fives // 2 * 2, (0, 0, 0, 0)
    if fives:
        for spent in [(1, 0, 0, 1), *((*way, 0) for way in _ways_to_make(5))]:
            yield (fives - 1) // 2 * 2 + 1 + sum(spent), spent


def _ways_to_make(total: int) -> Iterator[tuple[int, int, int]]:
    for twos, threes in product(range(total // 2 + 1), range(total // 3 + 1)):
        if (ones := total - 2 * twos - 3 * threes) >= 0:
            yield ones, twos, threes
