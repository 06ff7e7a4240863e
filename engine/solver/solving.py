"""The best line from a position: by exact search if it is small, and otherwise by a walk."""

import math
import time
from collections.abc import Callable, Sequence
from functools import cache

from engine.analysis import Solution
from engine.board import Board
from engine.game import Game
from engine.generator import generate
from engine.greedy import play_greedy
from engine.moves import Move
from engine.solver.bound import upper_bound
from engine.solver.exact import solve_exactly
from engine.solver.lines import decode
from engine.solver.movegen import band_sums
from engine.solver.splicing import splice
from engine.solver.walk import BEST_LENGTH, FEWEST_LEFT, advance, start_walk

# Between splices, which is also how often the clock is read.
_ITERATIONS_A_ROUND = 400
# Roughly, for sizing the exact search.
_ITERATIONS_A_SECOND = 500_000
_FEWEST_EXACT_POSITIONS, _MOST_EXACT_POSITIONS = 1000, 250_000


def solve(
    board: Board,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    seed: int = 0,
    known: Sequence[Move] = (),
    progress: Callable[[float], object] | None = None,
) -> Solution:
    """Search until the CPU-seconds or the iterations run out, or the line is proved best.

    The clock counts this thread's CPU time, and starts once the compiled code is loaded.
    The line is played to the end, has been replayed by the plain engine, and scores at least
    as much as `known` and the greedy player. With `iterations` alone, the same arguments give
    the same line. `progress` is called often, with the share of the budget spent, from 0 to 1.

    Raises `ValueError` for a missing or senseless limit, and `IllegalMoveError` if `known`
    cannot be played.
    """
    if seconds is None and iterations is None:
        raise ValueError("give seconds, iterations or both")
    if seconds is not None:
        check_seconds(seconds)
    if iterations is not None and iterations < 1:
        raise ValueError(f"iterations must be at least 1, not {iterations}")

    load_kernels()
    return _search(board, seconds or math.inf, iterations or math.inf, seed, known, progress)


def check_seconds(seconds: float) -> None:
    if not 0 < seconds < math.inf:
        raise ValueError(f"seconds must be a finite number above 0, not {seconds}")


@cache
def load_kernels() -> None:
    """Compile the kernels, or read them from the cache, before any clock starts."""
    _search(generate("warm-up"), math.inf, iterations=1, seed=0, known=(), progress=None)


def _search(
    board: Board,
    seconds: float,
    iterations: float,
    seed: int,
    known: Sequence[Move],
    progress: Callable[[float], object] | None,
) -> Solution:
    began = time.thread_time()
    game, bound, sums = play_greedy(board), upper_bound(board), band_sums(board)
    if known:
        game = max(_finished(board, known), game, key=lambda each: each.score)
    if game.score == bound:
        return Solution(game.moves, game.score, bound, proved=True)

    affordable = min(seconds * _ITERATIONS_A_SECOND, iterations) / 20
    positions = min(max(affordable, _FEWEST_EXACT_POSITIONS), _MOST_EXACT_POSITIONS)
    if (exact := solve_exactly(board, sums, int(positions))) is not None:
        return Solution(exact, Game.replay(board, exact).score, bound, proved=True)

    walk, done, share_spent = start_walk(game, sums, seed), 0, 0.0
    while share_spent < 1 and board.apples - walk.tally[FEWEST_LEFT] < bound:
        done += advance(walk, _ITERATIONS_A_ROUND)
        splice(walk)
        share_spent = max((time.thread_time() - began) / seconds, done / iterations)
        if progress:
            progress(min(share_spent, 1.0))
    game = _finished(board, decode(walk.best[: walk.tally[BEST_LENGTH]]))
    return Solution(game.moves, game.score, bound, proved=game.score == bound)


def _finished(board: Board, line: Sequence[Move]) -> Game:
    """The line, with the greedy player taking whatever is left."""
    game = Game.replay(board, line)
    rest = play_greedy(game.board)
    return Game(board, game.moves + rest.moves, rest.board)
