"""How often a far longer search refutes a loss that a review showed.

python -m benchmarks.solver_review [--games 10] [--seconds 8] [--check-seconds 10]
"""

import argparse
import random
import time

from engine import Game, generate, legal_moves, play_greedy
from engine.solver import review, solve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=8, help="for each review")
    parser.add_argument("--check-seconds", type=float, default=10, help="for each loss shown")
    options = parser.parse_args()

    solve(generate("warm-up"), iterations=1)
    shown = proved = smaller = refuted = 0
    used = 0.0
    for number in range(options.games):
        game = _game(number)
        began = time.process_time()
        result = review(game, seconds=options.seconds)
        used += time.process_time() - began
        notes = []
        for mistake in result.mistakes:
            after = Game.replay(game.start, game.moves[: mistake.number])
            check = solve(after.board, seconds=options.check_seconds, seed=-1)
            regained = max(0, after.score + check.score - result.reachable[mistake.number])
            shown += 1
            proved += check.proved
            smaller += 0 < regained < mistake.loss
            refuted += regained >= mistake.loss
            notes.append(f"move {mistake.number} lost {mistake.loss}, {regained} regained")
        print(f"{game.score} of {result.reachable[0]}: {'; '.join(notes)}", flush=True)
    print(f"{used / options.games:.2f} CPU-s a review; {shown} losses shown")
    print(f"{refuted} refuted, {smaller} made smaller; the check was exact for {proved}")


def _game(number: int) -> Game:
    """A greedy game; or, as the hard case, one with a random opening and a strong finish."""
    board = generate(f"review {number}")
    if number % 2 == 0:
        return play_greedy(board)
    chance = random.Random(number)
    game = Game.replay(board)
    for _ in range(12):
        game = game.play(chance.choice(legal_moves(game.board)))
    return Game.replay(board, game.moves + solve(game.board, iterations=2000).moves)


if __name__ == "__main__":
    main()
