"""Puzzles: how fast they are mined and served, how hard they are, and how a rating settles.

Every player here is simulated. Run `python -m benchmarks.puzzles mining`, `rating` or `serving`.
"""

import argparse
import asyncio
import math
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from bot.core.app import open_app
from bot.core.tasks import in_background
from bot.features.training import puzzles
from bot.features.training.stock import Stock
from bot.play.players.model import Player
from engine import Board, Move
from engine.puzzles import players, rating
from engine.puzzles.mining import mine
from engine.puzzles.mistakes import mistake
from engine.puzzles.tree import Tree

MINED = 300
PER_LEVEL, SOLVERS, ATTEMPTS = 20, 500, 60
# How often a solver works out the right move before playing one.
STRENGTHS = {"weak": 0.1, "middling": 0.55, "strong": 0.8}
SERVED, SECONDS_A_PUZZLE = 60, 1


def at_random(board: Board, moves: Sequence[Move]) -> list[float]:
    return [1 / len(moves)] * len(moves)


def reading_order(board: Board, moves: Sequence[Move]) -> list[float]:
    """Scans from the top left, and overlooks each move half the time."""
    weights = [0.5**place for place in range(len(moves))]
    return [weight / sum(weights) for weight in weights]


def solver(tree: Tree, foresight: float) -> players.Player:
    def choose(board: Board, moves: Sequence[Move]) -> list[float]:
        right = tree.right_moves(board)
        return [
            foresight * (move in right) / len(right) + (1 - foresight) * chance
            for move, chance in zip(moves, reading_order(board, moves), strict=True)
        ]

    return choose


def mining() -> None:
    began = time.process_time()
    mined = list(islice(mine("benchmark"), MINED))
    print(f"{MINED / (time.process_time() - began):.0f} puzzles a CPU-second")
    print("Moves:", dict(sorted(Counter(len(each.line) for each in mined).items())))
    print("Ideas:", dict(Counter(each.idea.value for each in mined)))
    print(f"The miner's players solve {statistics.mean(each.solve_rate for each in mined):.0%}")
    trees = {each.board: Tree(each.board) for each in mined}
    for unseen in (at_random, reading_order):
        rates = [players.SolveRates(tree, unseen).of(board) for board, tree in trees.items()]
        print(
            f"{unseen.__name__}, which it does not use, solves {statistics.mean(rates):.0%}, "
            f"and {statistics.mean(rate <= 0.5 for rate in rates):.0%} half the time or less"
        )
    reasons = [
        mistake(tree, board, move).why is not None
        for board, tree in trees.items()
        for move in tree.after[board].keys() - tree.right_moves(board).keys()
    ]
    print(f"{statistics.mean(reasons):.0%} of {len(reasons)} losing first moves have a reason")


def settling() -> None:
    trees = {
        level: {
            each.board: Tree(each.board)
            for each in islice(mine(f"level {level}", *rating.solve_rates(level)), PER_LEVEL)
        }
        for level in rating.LEVELS
    }
    dice = random.Random(0)
    for name, foresight in STRENGTHS.items():
        chances = {
            level: [
                players.SolveRates(tree, solver(tree, foresight)).of(board)
                for board, tree in of_level.items()
            ]
            for level, of_level in trees.items()
        }
        runs = [_run(chances, dice) for _ in range(SOLVERS)]
        print(name)
        for tried in (0, 10, 20, 30, ATTEMPTS):
            ratings = [run[tried] for run in runs]
            served = [statistics.mean(chances[rating.levels_for(each)[0]]) for each in ratings]
            near = statistics.mean(math.isclose(each, 0.7, abs_tol=0.15) for each in served)
            print(
                f"  after {tried:2}: rating {statistics.mean(ratings):4.0f} "
                f"± {statistics.stdev(ratings):3.0f}, solves {statistics.mean(served):.0%}, "
                f"{near:.0%} of solvers within 55–85%"
            )


def _run(chances: dict[int, list[float]], dice: random.Random) -> list[int]:
    ratings = [rating.FIRST_RATING]
    for tried in range(ATTEMPTS):
        level = rating.levels_for(ratings[-1])[0]
        solved = dice.random() < dice.choice(chances[level])
        ratings.append(rating.after_attempt(ratings[-1], tried, level, solved=solved))
    return ratings


async def serving() -> None:
    """From a new database and a cold worker, for a player who solves every puzzle in a second."""
    who, waits, suited = Player(2, 1, "Ann"), [], 0
    work = []
    with tempfile.TemporaryDirectory() as folder:
        async with (
            open_app(Path(folder, "applegame.db"), lambda: datetime.now(UTC)) as app,
            in_background(app.part(Stock).keep_filled()),
        ):
            for _ in range(SERVED):
                began, worked = time.perf_counter(), time.process_time()
                posed = await puzzles.pose(app, who)
                waits.append(1000 * (time.perf_counter() - began))
                work.append(1000 * (time.process_time() - worked))
                puzzle = posed.puzzle
                suited += puzzle.level in (0, rating.levels_for(posed.standing.rating)[0])
                await asyncio.sleep(SECONDS_A_PUZZLE)
                await puzzles.judge(app, who, puzzle.id, Tree(puzzle.board).line(puzzle.board))
    print(
        f"{SERVED} puzzles, {suited} of the level wanted: first {waits[0]:.0f} ms, "
        f"median {statistics.median(waits):.0f} ms, slowest {max(waits):.0f} ms; "
        f"at most {max(work):.0f} ms of CPU time"
    )


if __name__ == "__main__":
    parts: dict[str, Callable[[], None]] = {
        "mining": mining,
        "rating": settling,
        "serving": lambda: asyncio.run(serving()),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parts[parser.parse_args().part]()
