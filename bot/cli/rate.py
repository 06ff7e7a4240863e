"""`applegame rate`: how hard boards are. Scripts read its output, so it is never translated."""

import argparse
import json
from pathlib import Path

from bot.cli.errors import CommandError
from bot.cli.files import check_table_output, load_boards, write_output
from bot.lab.table import board_table
from bot.play.boards.text import star_row
from engine import Rating, rate
from engine.board import TARGET


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", help="a file of boards, or - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a board")
    parser.add_argument(
        "--table",
        metavar="CSV",
        nargs="?",
        const="-",
        help="also save a table with a row for each board; with no CSV, print only that table",
    )


def run(options: argparse.Namespace) -> None:
    file, table = options.file, options.table
    if file is None:
        if table is None:
            options.usage_error("the following arguments are required: FILE")
        # In `rate --table boards.txt`, the only name is the file to read.
        file, table = table, "-"
        if file != "-" and not Path(file).exists():
            raise CommandError(
                f"there is no {file} to read. To save a table there, also name a file of boards, "
                "or - for standard input"
            )
    if table == "-" and options.json:
        options.usage_error("--json and --table cannot both be printed; give --table a file")
    if table not in (None, "-"):
        check_table_output(Path(table), reading=file)

    boards = load_boards(file)
    if table == "-":
        print(board_table((board, rate(board)) for board in boards), end="")
        return
    ratings = []
    for number, board in enumerate(boards, 1):
        ratings.append(rating := rate(board))
        if options.json:
            print(json.dumps(_as_json(rating)))
            continue
        if len(boards) > 1:
            print(f"Board {number}" if number == 1 else f"\nBoard {number}")
        print("\n".join(_as_lines(rating)))
    if table:
        write_output(Path(table), board_table(zip(boards, ratings, strict=True)).encode())


def _as_json(rating: Rating) -> dict[str, object]:
    return {
        "sum": rating.total,
        "stars": rating.stars,
        "greedy": rating.greedy,
        "typical": rating.typical,
        "plays_like": rating.plays_like,
        "apples": sum(rating.digit_counts),
        "warning": _sum_warning(rating),
    }


def _as_lines(rating: Rating) -> list[str]:
    if rating.stars is None or rating.share_easier is None:
        lines = [
            "No stars: this board is partly played, and stars grade the sum of all 170 apples.",
            f"Sum of the {sum(rating.digit_counts)} apples left: {rating.total}",
        ]
    else:
        like = "" if rating.plays_like is None else f", plays like {star_row(rating.plays_like)}"
        easier = _share(rating.share_easier)
        lines = [
            f"Difficulty: {star_row(rating.stars)}{like}",
            f"Sum: {rating.total}. Higher is harder; {easier} of boards are easier.",
        ]
    counts = " · ".join(f"{digit}s {n}" for digit, n in enumerate(rating.digit_counts, 1))
    lines += [
        f"Digits: {counts}",
        f"Greedy score: {rating.greedy} (a player who takes the biggest digit and never plans)",
    ]
    if rating.typical is not None:
        lines.append(f"Typical score: {rating.typical} (from simulated games, not people's scores)")
    if warning := _sum_warning(rating):
        lines.append(warning)
    return lines


def _share(share: float) -> str:
    if share < 0.01:
        return "under 1%"
    return "over 99%" if share > 0.99 else f"{share:.0%}"


def _sum_warning(rating: Rating) -> str | None:
    if rating.total % TARGET == 0:
        return None
    return (
        f"Warning: the sum, {rating.total}, is not a multiple of {TARGET} as every real board's "
        "is. A digit may be miscopied."
    )
