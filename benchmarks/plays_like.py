"""How well the sum and the typical score foretell a game by players they were not built from.

python -m benchmarks.plays_like [--boards 3000]

The typical score's chance of noticing a move was tuned against the first four players, on other
boards. The last two had no part in any tuning.
"""

import argparse
import random
import time
from collections.abc import Callable

import numpy as np

from engine import COLUMNS, ROWS, Board, Move, generate, legal_moves, play_greedy, stars
from engine.difficulty import MOST_STARS, typical_grade, typical_score
from engine.moves import cleared

# These run on the plain engine, and share no code with the simulation. Each is given the board,
# a move and the move before, and plays a move of the lowest cost, breaking ties by chance.
Cost = Callable[[Board, Move, Move], float]
PLAYERS: dict[str, Cost] = {
    "fewest apples": lambda board, move, last: int(np.count_nonzero(board.cells[move.area])),
    "smallest rectangle": lambda board, move, last: board.cells[move.area].size,
    "nearest to the last move": lambda board, move, last: (
        abs(move.r1 + move.r2 - last.r1 - last.r2) + abs(move.c1 + move.c2 - last.c1 - last.c2)
    ),
    "any move": lambda board, move, last: 0,
    "reading order": lambda board, move, last: move.r1 * COLUMNS + move.c1,
    "from the middle outward": lambda board, move, last: (
        abs(move.r1 + move.r2 - ROWS - 1) + abs(move.c1 + move.c2 - COLUMNS - 1)
    ),
}


def play(start: Board, cost: Cost, rng: random.Random) -> int:
    board, last = start, Move(*(rng.randint(1, 10), rng.randint(1, 17)) * 2)
    while moves := legal_moves(board):
        _, _, last = min((cost(board, move, last), rng.random(), move) for move in moves)
        board = cleared(board, last)
    return start.apples - board.apples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=3000)
    parser.add_argument("--seed", default="fresh")
    options = parser.parse_args()
    boards = [generate(f"{options.seed} {number}") for number in range(options.boards)]

    started = time.process_time()
    typical = np.array([typical_score(board) for board in boards])
    typical_ms = (time.process_time() - started) / len(boards) * 1000
    started = time.process_time()
    greedy = np.array([play_greedy(board).score for board in boards])
    greedy_ms = (time.process_time() - started) / len(boards) * 1000
    print(f"CPU ms a board: typical score {typical_ms:.1f}, one plain greedy game {greedy_ms:.1f}")

    totals = np.array([board.total for board in boards])
    by_sum = np.array([stars(total) for total in totals])
    by_play = np.array([typical_grade(score) for score in typical])
    for name, grades in (("stars", by_sum), ("plays like", by_play)):
        shares = np.bincount(grades, minlength=MOST_STARS + 1) / len(boards)
        print(f"Share of each grade, {name}:", *(f"{share:.1%}" for share in shares))
    harder, easier = np.mean(by_play - by_sum >= 2), np.mean(by_sum - by_play >= 2)
    print(f"Two or more grades from the stars: {harder:.1%} harder, {easier:.1%} easier")

    print(f"\n{'r² with one game by':26}  mean   sum  greedy  typical   gain (95% interval)")
    resamples = np.random.default_rng(0).integers(len(boards), size=(1000, len(boards)))
    for name, cost in PLAYERS.items():
        rng = random.Random(name)
        games = np.array([[play(board, cost, rng) for board in boards], totals, greedy, typical])
        of_sum, of_greedy, of_typical = np.corrcoef(games)[0, 1:] ** 2
        again = np.array([np.corrcoef(games[:, chosen])[0] ** 2 for chosen in resamples])
        low, high = np.quantile(again[:, 3] - again[:, 1], [0.025, 0.975])
        print(
            f"{name:26} {games[0].mean():5.1f} {of_sum:5.3f} {of_greedy:7.3f} {of_typical:8.3f}"
            f" {of_typical - of_sum:+.3f} ({low:.3f} to {high:.3f})"
        )


if __name__ == "__main__":
    main()
