"""What the worker can be asked to do.

The main process imports this module only to name a job, so each imports its tools itself:
numba alone would double the bot's memory.
"""

from collections.abc import Sequence

from engine import Board, Game, Move
from engine.analysis import Review, Solution


def solve(board: Board, seconds: float, known: Sequence[Move] = ()) -> Solution:
    from engine import solver

    return solver.solve(board, seconds=seconds, known=known)


def review(game: Game, seconds: float, known: Sequence[Move]) -> Review:
    from engine import solver

    return solver.review(game, seconds=seconds, known=known)
