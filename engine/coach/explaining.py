"""Finding, on the board, why one move leaves fewer apples than another."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.board import TARGET, Board
from engine.coach.advice import Apple, Cause, Contender, Explanation, apples_in
from engine.moves import Move, cleared, legal_moves

# For each cell, the chance that its apple is left at the end of the game.
Chances = NDArray[np.float64]

# An apple is stranded if the worse move adds this much to its chance of being left.
STRANDED_BY = 0.2
_MOST_STRANDED = 5
_BIG_DIGIT = 5
# A board of small digits has hundreds of rivals to a move, and a real one seldom ten.
_MOST_RIVALS = 10


def rivals(board: Board, move: Move) -> list[Move]:
    """The moves that this one destroys, by taking an apple of theirs. Fewest apples first."""
    rest = cleared(board, move).cells
    destroyed = [
        other
        for other in legal_moves(board)
        if other != move and _meet(move, other) and rest[other.area].sum() != TARGET
    ]
    return fewest_apples_first(board, destroyed)[:_MOST_RIVALS]


def fewest_apples_first(board: Board, moves: Iterable[Move]) -> list[Move]:
    cells = board.cells
    return sorted(moves, key=lambda move: np.count_nonzero(cells[move.area]))


def explain(
    board: Board,
    better: Move,
    worse: Move | None,
    left_after_better: Chances,
    left_after_worse: Chances,
) -> Explanation | None:
    """None if the difference lies too many moves ahead to be shown.

    With no `worse`, the comparison is with the board as it stands.
    """

    def harm_to(apple: Apple) -> float:
        return _at(left_after_worse, apple) - _at(left_after_better, apple)

    def stranded_among(apples: Iterable[Apple]) -> list[Apple]:
        """The largest digit first, as a player thinks of it as the one that needs the others."""
        harmed = (apple for apple in sorted(apples) if harm_to(apple) >= STRANDED_BY)
        return sorted(harmed, key=lambda apple: (apple.digit, harm_to(apple)), reverse=True)

    taken = apples_in(board, better)
    spent = apples_in(board, worse) if worse else frozenset()
    after = cleared(board, better)
    # Each move that only the better one allows, and the stranded apples that it would clear.
    follow_ups = {
        move: helped
        for move in legal_moves(after)
        if (_meet(move, better) or (worse and _meet(move, worse)))
        and apples_in(board, move) & (taken ^ spent)
        and (helped := stranded_among(apples_in(after, move)))
    }
    # Of two that help alike, the one with fewer apples is easier to see.
    follow_up = max(
        follow_ups,
        key=lambda move: sum(map(harm_to, follow_ups[move])) / len(apples_in(after, move)),
        default=None,
    )
    now = stranded_among(taken) if worse else []
    later = follow_ups[follow_up] if follow_up else []

    def because(cause: Cause, keys: Iterable[Apple], stranded: list[Apple]) -> Explanation:
        key = min(keys, key=lambda apple: (apple.digit, apple))
        return Explanation(cause, key, tuple(stranded[:_MOST_STRANDED]), follow_up)

    # What the better move does itself is easier to see than what it allows, but it explains
    # nothing if the worse move clears a digit as large. A small digit seldom lacks partners, so
    # "the 1 needed it" would be a strange reason to lead with.
    instead = max(spent - taken, key=lambda apple: (apple.digit, apple), default=None)
    is_larger = bool(now and instead and now[0].digit > instead.digit)
    if is_larger and (not later or now[0].digit >= min(later[0].digit, _BIG_DIGIT)):
        return because(Cause.PARTNER, taken & spent, now + later)
    if follow_up:
        if kept := apples_in(after, follow_up) & spent:
            return because(Cause.KEEPS, kept, later + now)
        in_the_way = sorted(apples_in(board, follow_up) & (taken - spent))
        nearest = min(in_the_way, key=lambda apple: math.dist(apple[:2], later[0][:2]))
        return because(Cause.OPENS, [nearest], later + now)
    if now and instead:
        needy = Contender(now[0], _at(left_after_worse, now[0]))
        other = Contender(instead, _at(left_after_better, instead))
        if needy.chance_left - other.chance_left >= STRANDED_BY:
            ways_out = (move for move in legal_moves(after) if instead in apples_in(after, move))
            return replace(
                because(Cause.NEEDIER, taken & spent, now),
                follow_up=next(iter(fewest_apples_first(after, ways_out)), None),
                contenders=(needy, other),
            )
    return None


def _at(chances: Chances, apple: Apple) -> float:
    return float(chances[apple.row - 1, apple.column - 1])


def _meet(a: Move, b: Move) -> bool:
    """Whether two tight rectangles share a cell."""
    return a.r1 <= b.r2 and b.r1 <= a.r2 and a.c1 <= b.c2 and b.c1 <= a.c2
