"""One search of one position: exact if it is small, else a walk for as long as the budget lasts."""

from engine.game import Game
from engine.greedy import play_greedy
from engine.solver.budget import Budget
from engine.solver.exact import solve_exactly
from engine.solver.lines import decode
from engine.solver.movegen import band_sums
from engine.solver.splicing import splice
from engine.solver.walk import BEST_LENGTH, FEWEST_LEFT, advance, start_walk

# Between splices, which is also how often the clock is read.
_ITERATIONS_A_ROUND = 400
_FEWEST_EXACT_POSITIONS, _MOST_EXACT_POSITIONS = 1000, 250_000


def search(known: Game, budget: Budget, seed: int, bound: int) -> tuple[Game, bool]:
    """A finished game that scores at least as much as `known`, and whether it is proved best."""
    board = known.start
    if known.score == bound:
        return known, True
    sums = band_sums(board)
    positions = min(
        max(budget.expected_iterations / 20, _FEWEST_EXACT_POSITIONS), _MOST_EXACT_POSITIONS
    )
    if (exact := solve_exactly(board, sums, int(positions))) is not None:
        return Game.replay(board, exact), True

    walk = start_walk(known, sums, seed)
    while board.apples - walk.tally[FEWEST_LEFT] < bound:
        done = advance(walk, _ITERATIONS_A_ROUND)
        splice(walk)
        if not budget.spend(done):
            break
    game = finished(Game.replay(board, decode(walk.best[: walk.tally[BEST_LENGTH]])))
    return game, game.score == bound


def finished(game: Game) -> Game:
    """The game, with the greedy player taking whatever is left."""
    rest = play_greedy(game.board)
    return Game(game.start, game.moves + rest.moves, rest.board)
