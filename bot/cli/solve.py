"""`applegame solve`: the best line that can be found on each board."""

import argparse
import json
import math
import sys
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from bot.cli.arguments import whole_number
from bot.cli.errors import CommandError
from bot.cli.files import check_output, load_boards, write_output
from bot.render.replay import draw_replay
from engine import Board, Game, stars
from engine.analysis import Solution
from engine.notation import move_numbers, working
from engine.solver import solve

DEFAULT_SECONDS = 1
MOST_JOBS = 256
SECONDS_BEFORE_BAR = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file of boards, or - for standard input")
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=float,
        help=f"CPU-seconds for each search ({DEFAULT_SECONDS}, unless --iterations is given)",
    )
    parser.add_argument(
        "--iterations",
        metavar="N",
        type=whole_number(1),
        help="iterations for each search; without --seconds, the result is repeatable",
    )
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="the random seed (0)")
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=whole_number(1, MOST_JOBS),
        default=1,
        help="cores to use (1); those beyond one a board make further searches of each",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a board")
    parser.add_argument("--gif", metavar="FILE", type=Path, help="save the line as an animation")


def run(options: argparse.Namespace) -> None:
    if options.seconds is None and options.iterations is None:
        options.seconds = DEFAULT_SECONDS
    if options.seconds is not None and not 0 < options.seconds < math.inf:
        raise CommandError(f"--seconds must be a finite number above 0, not {options.seconds:g}")
    # Better said now than after a long search.
    if options.gif:
        check_output(options.gif, reading=options.file)
    boards = load_boards(options.file)
    if options.gif and len(boards) > 1:
        raise CommandError(f"--gif draws one board, and the file holds {len(boards)}")

    with closing(_solutions(boards, options)) as solutions:
        for number, (board, solution) in enumerate(zip(boards, solutions, strict=True), 1):
            if options.json:
                text = _as_json(solution)
            else:
                heading = f"Board {number}\n" if len(boards) > 1 else ""
                text = ("\n" if number > 1 else "") + heading + _as_text(board, solution)
            with tqdm.external_write_mode():
                print(text, flush=True)
    if options.gif:
        _save_gif(options.gif, Game.replay(board, solution.moves))


def _solutions(
    boards: Sequence[Board], options: argparse.Namespace
) -> Generator[Solution, None, None]:
    """Each board's best solution, in order. Threads will do: compiled code drops the GIL."""
    tries = max(1, options.jobs // len(boards))
    running: dict[tuple[int, int], float] = {}
    leaving = threading.Event()

    def search(index: int, attempt: int) -> Solution:
        def note(share: float) -> None:
            if leaving.is_set():
                raise CancelledError
            running[index, attempt] = share

        return solve(
            boards[index],
            seconds=options.seconds,
            iterations=options.iterations,
            seed=options.seed + attempt,
            progress=note,
        )

    pool = ThreadPoolExecutor(options.jobs)
    bar = tqdm(
        total=len(boards),
        bar_format="Solving {percentage:3.0f}%|{bar}| {elapsed}<{remaining}",
        delay=SECONDS_BEFORE_BAR,
        disable=not sys.stderr.isatty(),
        leave=False,
        miniters=0,
    )
    try:
        searches = [
            [pool.submit(search, index, attempt) for attempt in range(tries)]
            for index in range(len(boards))
        ]
        for index, attempts in enumerate(searches):
            while wait(attempts, timeout=0.2).not_done:
                bar.update(sum(running.copy().values()) / tries - bar.n)
            running.update({(index, attempt): 1 for attempt in range(tries)})
            yield max((attempt.result() for attempt in attempts), key=lambda s: (s.score, s.proved))
    finally:
        # After Ctrl-C or a closed pipe, stop the searches rather than wait for them.
        leaving.set()
        bar.close()
        pool.shutdown(cancel_futures=True)


def _save_gif(path: Path, game: Game) -> None:
    gif = draw_replay(
        game,
        title="The solver's line",
        stars=stars(game.start.total) if game.start.is_full else None,
        status=lambda score: f"Score {score}",
    )
    write_output(path, gif)


def _as_json(solution: Solution) -> str:
    return json.dumps(
        {
            "score": solution.score,
            "moves": solution.moves,
            "upper_bound": solution.upper_bound,
            "proved": solution.proved,
        }
    )


def _as_text(board: Board, solution: Solution) -> str:
    verdict = "the best possible" if solution.proved else "the best found"
    lines = [
        f"Score: {solution.score} of {board.apples} apples, {verdict}",
        f"Upper bound: {solution.upper_bound} (from the digits alone, wherever they lie)",
        "Moves (row and column of two corners):" if solution.moves else "There is no move.",
    ]
    game = Game.replay(board)
    for number, move in enumerate(solution.moves, 1):
        lines.append(f"{number:3}. {move_numbers(move):12} {working(game.board, move)}")
        game = game.play(move)
    return "\n".join(lines)
