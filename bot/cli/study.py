"""`applegame study`: test whether boards fit the generator, or how grades foretold real games."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from bot.cli.errors import CommandError, file_errors, needs_extra, store_errors
from bot.cli.files import check_table_output, label, load_boards, write_output
from bot.core.time import clock
from bot.features import installed
from bot.features.study.rules import closed_contests
from bot.lab.table import board_table
from engine import Board, rate

GENERATED_BOARDS = 500
SIMULATED_BOARDS = 10_000
_MOST_GENERATED = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        help=f"a file of boards, or - for standard input (default: {GENERATED_BOARDS} generated)",
    )
    source.add_argument("--count", metavar="N", type=int, help="study this many generated boards")
    source.add_argument(
        "--games",
        metavar="DATABASE",
        type=Path,
        help="say how well the grades foretold the scores in a bot's closed contests",
    )
    parser.add_argument(
        "--out",
        metavar="DIR",
        type=Path,
        help="the folder for report.html, its plots, figures.json and boards.csv; "
        "with --games it is optional, and gets games.txt",
    )


def run(options: argparse.Namespace) -> None:
    if options.games:
        _study_games(options.games, options.out)
    elif options.out:
        _study_boards(options.file, options.count, options.out)
    else:
        options.usage_error("the following arguments are required: --out")


def _study_boards(file: str | None, count: int | None, out: Path) -> None:
    with needs_extra("study"):
        from bot.lab.report import left_out, report_files, verdict
        from engine.study import FEWEST_BOARDS, generated, select, study

    if file is None:
        count = GENERATED_BOARDS if count is None else count
        if not FEWEST_BOARDS <= count <= _MOST_GENERATED:
            raise CommandError(f"--count goes from {FEWEST_BOARDS} to {_MOST_GENERATED:,}")
        source, selection = "the generator", select(generated("study", count))
    else:
        source, selection = Path(label(file)).name, select(load_boards(file))
    if len(selection.boards) < FEWEST_BOARDS:
        shortage = (
            f"a study needs at least {FEWEST_BOARDS} different full boards, "
            f"and {source} has {len(selection.boards)}."
        )
        raise CommandError(" ".join([shortage, *left_out(selection)]))
    _make_folder(out)

    for note in left_out(selection):
        print(note, file=sys.stderr)
    print(
        f"Studying {len(selection.boards):,} boards against {SIMULATED_BOARDS:,} simulated ones...",
        file=sys.stderr,
    )
    results = study(selection.boards, generated("simulated", SIMULATED_BOARDS))
    for name, content in report_files(results, selection, source).items():
        write_output(out / name, content)
    _write_table(selection.boards, out / "boards.csv", file or "-")
    print(*verdict(results, selection), f"Report: {out / 'report.html'}", sep="\n")


def _write_table(boards: Sequence[Board], path: Path, source: str) -> None:
    try:
        check_table_output(path, reading=source)
    except CommandError as error:
        # The reader may keep their own boards under this very name. The report is still good.
        print(f"The table is left out: {error}", file=sys.stderr)
    else:
        counted = tqdm(boards, "Rating", unit="board", disable=None, leave=False)
        write_output(path, board_table((board, rate(board)) for board in counted).encode())


def _study_games(database: Path, out: Path | None) -> None:
    with needs_extra("study"):
        from bot.lab.report.played import played_report
        from engine.study.played import PlayedGame, study_played

    installed.install()
    with store_errors(database):
        groups = asyncio.run(closed_contests(database, clock.system_clock()))
    if not groups:
        raise CommandError(f"{database} has no closed contest yet")
    studies = {}
    for (kind, minutes), contests in groups.items():
        name = f"{kind.capitalize()}, {minutes} min" if minutes else kind.capitalize()
        studies[name] = study_played(
            [
                PlayedGame(user_id, contest.board, score)
                for contest in contests
                for user_id, score in contest.scores.items()
            ]
        )
    report = played_report(studies)
    print(report, end="")
    if out:
        _make_folder(out)
        write_output(out / "games.txt", report.encode())


def _make_folder(out: Path) -> None:
    with file_errors("make the folder", out):
        out.mkdir(parents=True, exist_ok=True)
