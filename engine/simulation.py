"""Many games at once, in numpy: every game takes its next move in the same few array operations.

Games lie along the last axis of each array, so that each operation is one long run of memory.
Everything is whole numbers, and chance comes from a hash, so results never vary by machine.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.board import COLUMNS, ROWS, TARGET, Board
from engine.moves import BOTTOMS, LEFTS, RIGHTS, TOPS, Move

Numbers = NDArray[np.int64]
Seeds = NDArray[np.uint64]

# More games at a time would outgrow the processor's cache.
_GAMES_AT_ONCE = 128
# Adding up these weights counts a move's apples in the lowest hex digit, and its ds in the dth.
_PLACES = 16 ** np.arange(1, 10, dtype=np.int64)
_WEIGHTS = np.concatenate(([0], _PLACES + 1))
_CORNER_BITS, _CHANCE_BITS, _RANK_BITS = 5, 24, 16
_NO_MOVE = np.iinfo(np.int64).max


class Moves(NamedTuple):
    """The legal moves of many games, as tight rectangles with half-open ranges counted from 0."""

    game: Numbers
    top: Numbers
    left: Numbers
    bottom: Numbers
    right: Numbers
    largest_digit: Numbers
    apples: Numbers


# A player gives each move a rank from 0 to 65,535, and plays one of the lowest rank.
Player = Callable[[Moves], Numbers]


def greedy(moves: Moves) -> Numbers:
    return (9 - moves.largest_digit) * 16 + moves.apples


def final_scores(
    boards: Sequence[Board], player: Player, seeds: Seeds | None = None, *, notices_one_in: int = 1
) -> Numbers:
    """Play each board to its end. Ties go to the lowest rectangle, or to chance given seeds.

    Given seeds, a player can notice only some moves at each turn. Noticing none, it looks at all.
    """
    scores = np.zeros(len(boards), dtype=np.int64)
    for start in range(0, len(boards), _GAMES_AT_ONCE):
        batch = slice(start, start + _GAMES_AT_ONCE)
        scores[batch] = _play(
            _stacked(boards[batch]), player, None if seeds is None else seeds[batch], notices_one_in
        )
    return scores


def moves_of_each(boards: Sequence[Board]) -> list[list[Move]]:
    """As `legal_moves` for each board, and several times faster for many."""
    found: list[list[Move]] = [[] for _ in boards]
    for start in range(0, len(boards), _GAMES_AT_ONCE):
        moves = _moves(_stacked(boards[start : start + _GAMES_AT_ONCE]))
        rows = (moves.game + start, moves.top + 1, moves.left + 1, moves.bottom, moves.right)
        for game, *corners in np.column_stack(rows).tolist():
            found[game].append(Move(*corners))
    return [sorted(moves) for moves in found]


def _stacked(boards: Sequence[Board]) -> NDArray[np.uint8]:
    """Indexed as `[column, row, game]`."""
    return np.stack([board.cells.T for board in boards], axis=-1).copy(order="C")


def _play(
    cells: NDArray[np.uint8], player: Player, seeds: Seeds | None, notices_one_in: int
) -> Numbers:
    scores: Numbers = np.count_nonzero(cells, axis=(0, 1)).astype(np.int64)
    playing = np.arange(len(scores))
    rows, columns = np.arange(ROWS)[:, None], np.arange(COLUMNS)[:, None]
    while len(playing):
        moves = _moves(cells)
        # One number orders the moves by notice, rank, chance and corners, and names the winner.
        corners = moves.top
        for edge in (moves.left, moves.bottom, moves.right):
            corners = corners << _CORNER_BITS | edge
        order = player(moves) << _CHANCE_BITS
        if seeds is not None:
            seeds = _scramble(seeds)
            chance = _scramble(seeds[moves.game] ^ corners.astype(np.uint64))
            order |= (chance >> (64 - _CHANCE_BITS)).astype(np.int64)
            overlooked = chance % np.uint64(notices_one_in) != 0
            order |= overlooked.astype(np.int64) << _RANK_BITS + _CHANCE_BITS
        best = np.full(len(playing), _NO_MOVE)
        np.minimum.at(best, moves.game, order << 4 * _CORNER_BITS | corners)

        goes_on = best != _NO_MOVE
        if not goes_on.all():
            scores[playing[~goes_on]] -= np.count_nonzero(cells[..., ~goes_on], axis=(0, 1))
            playing, best, cells = playing[goes_on], best[goes_on], cells.compress(goes_on, axis=2)
            seeds = None if seeds is None else seeds[goes_on]
        top, left, bottom, right = (best >> _CORNER_BITS * place & 31 for place in (3, 2, 1, 0))
        cells *= ((columns < left) | (columns >= right))[:, None] | (rows < top) | (rows >= bottom)
    return scores


def _moves(cells: NDArray[np.uint8]) -> Moves:
    games = cells.shape[2]
    above = np.zeros((COLUMNS, ROWS + 1, games), dtype=np.uint8)
    above[:, 1:] = cells
    _accumulate(above.swapaxes(0, 1))
    # Each column's sum in each band. Capped, a whole band's sum fits in a byte.
    strips = (above.take(BOTTOMS, axis=1) - above.take(TOPS, axis=1)).reshape(COLUMNS, -1)
    np.minimum(strips, np.full_like(strips, TARGET + 1), out=strips)
    through = strips.copy()
    _accumulate(through)

    # A move runs from one column with an apple to another, where the running sum is 10 more.
    has_apple = strips != 0
    wanted = (through - strips + TARGET) * has_apple
    reached = through | ~has_apple * np.uint8(255)
    makes_ten = np.concatenate([reached[first:] == wanted[first] for first in range(COLUMNS)])
    span, strip = np.divmod(np.flatnonzero(makes_ten), strips.shape[1])
    band, game = np.divmod(strip, games)
    top, left, bottom, right = TOPS[band], LEFTS[span], BOTTOMS[band], RIGHTS[span]

    # A summed-area table of weights shows what each rectangle holds, and if an edge row is bare.
    table = np.zeros((COLUMNS + 1, ROWS + 1, games), dtype=np.int64)
    table[1:, 1:] = _WEIGHTS.take(cells)
    _accumulate(table)
    _accumulate(table.swapaxes(0, 1))
    places = np.stack((top, top + 1, bottom - 1, bottom)) * games + game
    stride = (ROWS + 1) * games
    down_to = table.take(places + right * stride) - table.take(places + left * stride)
    tight = np.flatnonzero((down_to[0] != down_to[1]) & (down_to[2] != down_to[3]))
    held = (down_to[3] - down_to[0])[tight]
    largest_digit = np.searchsorted(_PLACES, held)
    return Moves(
        game[tight], top[tight], left[tight], bottom[tight], right[tight], largest_digit, held & 15
    )


def _accumulate(array: NDArray[np.uint8] | Numbers) -> None:
    """Running sums down the first axis, in place. `cumsum` is several times slower at this."""
    for before, layer in pairwise(array):
        layer += before


def _scramble(values: Seeds) -> Seeds:
    """One step of SplitMix64, by Steele, Lea and Flood."""
    values = values + np.uint64(0x9E3779B97F4A7C15)
    values = (values ^ values >> 30) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ values >> 27) * np.uint64(0x94D049BB133111EB)
    values ^= values >> np.uint64(31)
    return values
