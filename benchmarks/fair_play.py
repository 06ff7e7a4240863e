"""How often honest players get a fair play note, and how soon a solver's user does.

python -m benchmarks.fair_play [--people FILE] [--boards N] [--seconds S]

FILE is tab-separated, with the columns `group`, `score` and `board` (170 digits). A search that is
shorter than the bot's finds less, which can only add false notes.
"""

import argparse
import csv
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from bot.features.fair_play.evidence import Pool, near_best
from engine import Board, generate, pacer, play_greedy, solver

PLAYERS, GAMES = 100, 365
# A score, beside its board's best known.
Result = tuple[int, int]


def first_noted(results: Sequence[Result]) -> int | None:
    """After how many games of 120 seconds."""
    for count in range(1, len(results) + 1):
        newest_first = results[max(0, count - 20) : count][::-1]
        if near_best(Pool.TIMED, newest_first) or near_best(Pool.OWN_CLOCK, newest_first):
            return count
    return None


def report(name: str, results: Sequence[Result]) -> None:
    """Each player's games are drawn from the results, with replacement."""
    chance = random.Random(0)
    firsts = [first_noted(chance.choices(results, k=GAMES)) for _ in range(PLAYERS)]
    shares = [score / best for score, best in results]
    noted = [sum(each is not None and each <= games for each in firsts) for games in (2, 28, GAMES)]
    print(f"| {name} | {mean(shares):.0%} | {max(shares):.0%} |", *(f"{n} |" for n in noted))


def simulated(boards: int, seconds: float) -> dict[str, list[Result]]:
    found = defaultdict(list)
    for number in range(boards):
        board = generate(f"fair play {number}")
        best, line = solver.solve(board, seconds=seconds).score, pacer.search(board)
        found["Greedy"].append((play_greedy(board).score, best))
        for target in (100, 120, 130, pacer.STRONGEST):
            found[f"Pacer {target}"].append((pacer.play(board, line, target)[-1].score, best))
        own = solver.solve(board, seconds=seconds, seed=1).score
        found["A solver's user"].append((own, best))
    return found


def people(path: Path, seconds: float) -> dict[str, list[Result]]:
    found = defaultdict(list)
    with path.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            best = solver.solve(Board.from_line(row["board"]), seconds=seconds).score
            found[f"People, group {row['group']}"].append((int(row["score"]), best))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=Path)
    parser.add_argument("--boards", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=0.4)
    options = parser.parse_args()
    print(f"| Player | Mean | Highest | Of {PLAYERS}, noted in 2 games | 28 | {GAMES} |")
    for name, results in simulated(options.boards, options.seconds).items():
        report(name, results)
    if not (options.people and options.people.exists()):
        print("People's scores are skipped, as there is no file of them.")
        return
    for name, results in people(options.people, options.seconds).items():
        report(name, results)


if __name__ == "__main__":
    main()
