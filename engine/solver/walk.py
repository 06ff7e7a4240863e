"""A random walk over finished lines: force in a move, keep what survives, and mend the rest.

A line is worth its number of moves, less the prices of the apples that it leaves. Counting
moves and not apples saves the small digits for the 7s, 8s and 9s, which need them.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.board import COLUMNS
from engine.game import Game
from engine.solver.cells import NO_CELLS, Cells, Words, apples_of, both, either, read, size, without
from engine.solver.chance import Dice, below, happens, new_dice
from engine.solver.jit import inlined, kernel
from engine.solver.lines import (
    APPLES,
    KEY,
    MOST_MOVES,
    after,
    copy_moves,
    encode,
    final_position,
    fits,
    new_line,
    record,
    replay,
)
from engine.solver.movegen import Sums, find_moves, take_key
from engine.solver.prices import Prices, ceilings_for, price_of, reprice
from engine.solver.simd import LANES, copy_row, count_bits

# A change that loses this many moves' worth is accepted about one time in three.
_TEMPERATURE = 0.55
# Moves of four apples or more seldom help, so only this share of them is tried.
_SHARE_OF_LARGE_MOVES = 0.2
# A change that blocks more moves than this is not worth mending.
_MOST_BLOCKED = 30
# Mending compares this many random moves, by the apples that each takes.
_CHOICES = 3
_PENALTY_FOR_TAKING = 1


class Walk(NamedTuple):
    """All that a walk remembers, and its scratch space."""

    sums: Sums
    start: Cells
    dice: Dice
    prices: Prices
    ceilings: Prices
    line: Words
    best: Words
    tally: Words
    trial: Words
    blocked: Words
    # Sets of moves, as `find_moves` writes them.
    untried: Words
    met: Words
    mends: Words
    playable: Words


# The entries of `Walk.tally`.
LENGTH, BEST_LENGTH, FEWEST_LEFT = range(3)


def start_walk(game: Game, sums: Sums, seed: int) -> Walk:
    ceilings = ceilings_for(game.start)
    return Walk(
        sums=sums,
        start=apples_of(game.start),
        dice=new_dice(seed),
        prices=np.zeros_like(ceilings),
        ceilings=ceilings,
        line=encode(game),
        best=encode(game),
        tally=np.array([len(game.moves), len(game.moves), game.board.apples], dtype=np.int64),
        trial=new_line(),
        blocked=new_line(),
        untried=np.zeros(COLUMNS, dtype=np.int64),
        met=np.zeros(COLUMNS, dtype=np.int64),
        mends=np.zeros(COLUMNS, dtype=np.int64),
        playable=np.zeros(MOST_MOVES + 1, dtype=np.int64),
    )


@kernel
def advance(walk: Walk, iterations: int) -> int:
    """Make whole sweeps until so many moves have been tried, and return how many were.

    A sweep plays through the line, and tries each move outside it once, as it becomes legal.
    """
    done = 0
    while done < iterations:
        done += 1
        left = final_position(walk.start, walk.line, walk.tally[LENGTH])
        reprice(walk.prices, walk.ceilings, left)
        walk.met[:] = 0
        position, cut = walk.start, 0
        while True:
            untried, playable = _look_around(walk, position, cut)
            accepted = False
            while untried and not accepted:
                key = take_key(walk.untried, below(walk.dice, untried))
                walk.met[key >> 6] |= 1 << (key & LANES - 1)
                untried -= 1
                forced = record(walk.sums, position, key, walk.trial, cut)
                if size(position) - size(forced) < 4 or happens(walk.dice, _SHARE_OF_LARGE_MOVES):
                    done += 1
                    accepted, left = _try_change(walk, forced, cut, left)
            if accepted:
                continue
            if playable == 0:
                break
            # Moves that are playable together commute. Each sweep takes them in a new order,
            # and so passes through new positions, which offer new moves.
            _bring_forward(walk, walk.playable[below(walk.dice, playable)], cut)
            position = after(position, walk.line, cut)
            cut += 1
    return done


@inlined
def _look_around(walk: Walk, position: Cells, cut: int) -> tuple[int, int]:
    """List the legal moves that are new to this sweep, and the line's own that can come next."""
    find_moves(walk.sums, position, walk.untried)
    playable = 0
    for index in range(cut, walk.tally[LENGTH]):
        key, legal = walk.line[index, KEY], fits(position, walk.line, index)
        walk.met[key >> 6] |= int(legal) << (key & LANES - 1)
        walk.playable[playable] = index
        playable += legal
    untried = 0
    for column in range(COLUMNS):
        # Forget the moves that have gone, since their keys may come to name others.
        walk.met[column] &= walk.untried[column]
        walk.untried[column] &= ~walk.met[column]
        untried += count_bits(walk.untried[column])
    return untried, playable


@inlined
def _bring_forward(walk: Walk, index: int, cut: int) -> None:
    copy_row(walk.line, index, walk.trial, 0)
    for later in range(index, cut, -1):
        copy_row(walk.line, later - 1, walk.line, later)
    copy_row(walk.trial, 0, walk.line, cut)


@inlined
def _try_change(walk: Walk, position: Cells, cut: int, left: Cells) -> tuple[bool, Cells]:
    """Finish the trial after its forced move, and perhaps make it the line.

    Returns whether it was accepted, and the apples that the line now leaves.
    """
    line, trial, blocked, tally = walk.line, walk.trial, walk.blocked, walk.tally
    position, length, waiting = replay(position, line[cut : tally[LENGTH]], trial, cut + 1, blocked)
    if waiting > _MOST_BLOCKED:
        return False, left
    while True:
        count = find_moves(walk.sums, position, walk.mends)
        if count == 0:
            break
        position = _mend(walk, position, count, length, waiting)
        position, length, waiting = replay(position, blocked[:waiting], trial, length + 1, blocked)

    if size(position) < tally[FEWEST_LEFT]:
        tally[BEST_LENGTH], tally[FEWEST_LEFT] = length, size(position)
        copy_moves(line, walk.best, 0, cut)
        copy_moves(trial, walk.best, cut, length)

    saved = price_of(walk.prices, without(left, position))
    gain = length - tally[LENGTH] + saved - price_of(walk.prices, without(position, left))
    if gain < 0 and not happens(walk.dice, math.exp(gain / _TEMPERATURE)):
        return False, left
    tally[LENGTH] = length
    copy_moves(trial, line, cut, length)
    return True, position


@inlined
def _mend(walk: Walk, position: Cells, count: int, length: int, waiting: int) -> Cells:
    """Add a move to the trial: a small one, that spares the apples of the blocked moves."""
    needed = NO_CELLS
    for index in range(waiting):
        needed = either(needed, read(walk.blocked, index, APPLES))
    lowest, chosen = math.inf, position
    for taken in range(min(count, _CHOICES)):
        key = take_key(walk.mends, below(walk.dice, count - taken))
        result = record(walk.sums, position, key, walk.trial, length + 1)
        apples = without(position, result)
        cost = size(apples) + _PENALTY_FOR_TAKING * size(both(apples, needed))
        if cost < lowest:
            lowest, chosen = cost, result
            copy_row(walk.trial, length + 1, walk.trial, length)
    return chosen
