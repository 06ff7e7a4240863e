"""Score against CPU time, for the solver and for simpler methods given the same time.

python -m benchmarks.solver [BOARDS [SCORES]] [--seconds 0.1 1 10]

With no file, it generates boards. To make the manual's 20, draw 170 digits at a time with
`random.Random(2026).randint(1, 9)`, and keep the boards whose sum is a multiple of 10. The solver's
constants were never tuned on these. SCORES is tab-separated, and its `best_known` column holds
other solvers' best score on each board. `--start-up` times the first compilation instead.
"""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks.solver_rivals import beam_search, repeated_greedy
from bot.cli.errors import CommandError, file_errors
from bot.cli.files import load_boards
from engine import Board, Game, generate, play_greedy
from engine.solver import solve
from engine.solver.bound import upper_bound


def _solver(board: Board, seconds: float, seed: int) -> Game:
    return Game.replay(board, solve(board, seconds=seconds, seed=seed).moves)


METHODS = {"greedy-repeated": repeated_greedy, "beam": beam_search, "solver": _solver}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="?", help="a file of boards (default: 20 generated ones)")
    parser.add_argument("scores", nargs="?", type=Path, help="a TSV with a best_known column")
    parser.add_argument("--seconds", nargs="+", type=float, default=[0.1, 1, 10])
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=list(METHODS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start-up", action="store_true", help="only time cold and warm starts")
    options = parser.parse_args()
    if options.start_up:
        _time_start_up()
        return
    try:
        generated = [generate(f"benchmark {number}") for number in range(20)]
        boards = load_boards(options.boards) if options.boards else generated
        best_known = _read_best_known(options.scores, len(boards)) if options.scores else None
    except CommandError as error:
        parser.error(str(error))

    for name in options.methods:
        METHODS[name](generate("warm-up"), 0.01, 0)
    print(f"{'Method':16} {'Allowed':>8} {'CPU-s used':>11} {'Mean score':>11}")
    columns = {"greedy": _measure("greedy", "", play_greedy, boards)}
    for seconds in options.seconds:
        for name in options.methods:
            method = partial(METHODS[name], seconds=seconds, seed=options.seed)
            scores = _measure(name, f"{seconds:g}", method, boards)
            if name == "solver":
                columns[f"{seconds:g} s"] = scores
    _print_boards({**columns, "bound": list(map(upper_bound, boards))}, best_known)


def _measure(
    name: str, allowed: str, method: Callable[[Board], Game], boards: Sequence[Board]
) -> list[int]:
    began = time.process_time()
    scores = [method(board).score for board in boards]
    used = (time.process_time() - began) / len(boards)
    print(f"{name:16} {allowed:>8} {used:11.3f} {fmean(scores):11.2f}", flush=True)
    return scores


def _read_best_known(path: Path, count: int) -> list[int]:
    with file_errors("read", path), path.open(newline="") as file:
        try:
            scores = [int(row["best_known"]) for row in csv.DictReader(file, delimiter="\t")]
        except (KeyError, TypeError, ValueError):
            raise CommandError(f"{path} needs a best_known column of whole numbers") from None
    if len(scores) != count:
        raise CommandError(f"{path} has {len(scores)} scores for {count} boards")
    return scores


def _print_boards(columns: dict[str, list[int]], best_known: list[int] | None) -> None:
    if best_known:
        columns = {"best known": best_known, **columns}
    print("\nBoard" + "".join(f"{name:>12}" for name in columns))
    for index in range(len(columns["greedy"])):
        cells = [
            f"{scores[index]} ({scores[index] - best_known[index]:+})"
            if best_known and name.endswith(" s")
            else scores[index]
            for name, scores in columns.items()
        ]
        print(f"{index + 1:5}" + "".join(f"{cell:>12}" for cell in cells))
    print(" Mean" + "".join(f"{fmean(scores):12.2f}" for scores in columns.values()))


def _time_start_up() -> None:
    """Run the command in a new process with no bytecode or machine code, then with both."""
    command = [sys.executable, "-m", "bot.cli", "solve", "-", "--iterations", "1"]
    board = generate("apple").line.encode()
    with tempfile.TemporaryDirectory() as cache:
        environment = {**os.environ, "NUMBA_CACHE_DIR": cache, "PYTHONPYCACHEPREFIX": cache}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for name in ("Cold", "Warm"):
            before = os.times()
            subprocess.run(command, input=board, env=environment, capture_output=True, check=True)
            used = sum(os.times()[2:4]) - sum(before[2:4])
            print(f"{name} start: {used:.2f} CPU-s")


if __name__ == "__main__":
    main()
