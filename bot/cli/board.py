"""`applegame board`: the board of a seed, or many boards."""

import argparse
import secrets
import sys
from pathlib import Path

from bot.cli.arguments import whole_number
from bot.cli.errors import CommandError
from bot.cli.files import write_output
from bot.render.board import draw_board
from engine import Board, generate, stars


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="TEXT", help="any text; optional with --count")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--png", metavar="FILE", help="also write the board's picture here")
    output.add_argument(
        "--count",
        metavar="N",
        type=whole_number(1),
        help='print the boards of the seeds "TEXT 1" to "TEXT N", one to a line',
    )


def run(options: argparse.Namespace) -> None:
    if options.count is not None:
        _print_many(options.seed, options.count)
    elif options.seed is not None:
        _print_one(options.seed, options.png)
    else:
        options.usage_error("the following arguments are required: --seed")


def _print_one(seed: str, png: str | None) -> None:
    board = _generate(seed)
    if png == "-":
        raise CommandError("--png needs a file name, as standard output carries the board's text")
    if png is not None:
        write_output(Path(png), draw_board(board, title=seed, stars=stars(board.total)))
    print(board)


def _print_many(seed: str | None, count: int) -> None:
    if seed is None:
        seed = secrets.token_hex(4)
        print(f"For the same boards again, add --seed {seed}", file=sys.stderr)
    for number in range(1, count + 1):
        print(_generate(f"{seed} {number}").line)


def _generate(seed: str) -> Board:
    try:
        return generate(seed)
    except UnicodeEncodeError as error:
        raise CommandError(
            f"the seed is not valid Unicode at character {error.start + 1}; give it as UTF-8"
        ) from error
