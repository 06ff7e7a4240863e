"""Running the annealer for as long as the budget lasts."""

import numpy as np

from engine.board import COLUMNS
from engine.game import Game
from engine.solver.annealing import anneal
from engine.solver.budget import Budget
from engine.solver.cells import apples_of
from engine.solver.exact import solve_exactly
from engine.solver.lines import decode, encode
from engine.solver.movegen import band_sums


def search(known: Game, budget: Budget, seed: int, bound: int) -> tuple[Game, bool]:
    """A finished game that scores at least as much as `known`, and whether it is proved best."""
    board = known.start
    sums = band_sums(board)
    positions = int(min(max(budget.expected_iterations / 50, 1000), 200_000))
    if (exact := solve_exactly(board, sums, positions)) is not None:
        return Game.replay(board, exact), True
    lines = np.stack([encode(known)] * 3)
    tally = np.array([len(known.moves), known.board.apples] * 2)
    state = np.random.default_rng(seed % 2**64).integers(2**63, size=1, dtype=np.uint64)
    found, start = np.zeros(COLUMNS, dtype=np.int64), apples_of(board)
    while (spent := budget.spent) < 1 and board.apples - tally[3] < bound:
        anneal(sums, start, lines, tally, found, state, 1000, 0.7 - 0.4 * spent)
        budget.charge(1000)
    game = Game.replay(board, decode(lines[2, : tally[2]]))
    return game, game.score == bound
