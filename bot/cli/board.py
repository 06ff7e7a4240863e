"""`applegame board`: the board of a seed."""

import argparse
from pathlib import Path

from bot.cli.errors import CommandError, file_errors
from bot.render.board import draw_board
from engine import generate, stars


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", required=True, metavar="TEXT", help="any text")
    parser.add_argument("--png", metavar="FILE", help="also write the board's picture here")


def run(options: argparse.Namespace) -> None:
    try:
        board = generate(options.seed)
    except UnicodeEncodeError as error:
        raise CommandError(
            f"the seed is not valid Unicode at character {error.start + 1}; give it as UTF-8"
        ) from error
    if options.png == "-":
        raise CommandError("--png needs a file name, as standard output carries the board's text")
    if options.png is not None:
        picture = draw_board(board, title=options.seed, stars=stars(board.total))
        with file_errors("write", options.png):
            Path(options.png).write_bytes(picture)
    print(board)
