"""The best line that can be found from a position."""

from collections.abc import Callable, Sequence
from functools import cache

from engine.analysis import Solution
from engine.board import Board
from engine.game import Game
from engine.generator import generate
from engine.greedy import play_greedy
from engine.moves import Move
from engine.solver.bound import upper_bound
from engine.solver.budget import Budget, check_seconds
from engine.solver.search import finished, search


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
    budget = Budget(seconds, iterations, progress)
    floor = floor_for(board, known)
    bound = upper_bound(board)
    game, proved = search(floor, budget, seed, bound)
    return Solution(game.moves, game.score, bound, proved)


def floor_for(board: Board, known: Sequence[Move]) -> Game:
    """The better of the greedy game and the known line, which the greedy player finishes."""
    greedy = play_greedy(board)
    if not known:
        return greedy
    return max(finished(Game.replay(board, known)), greedy, key=lambda game: game.score)


@cache
def load_kernels() -> None:
    """Compile the kernels, or read them from the cache, before any clock starts."""
    board = generate("warm-up")
    search(Game.replay(board), Budget(iterations=1), seed=0, bound=board.apples)
