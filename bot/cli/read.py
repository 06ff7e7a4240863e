"""`applegame read`: the board in a screenshot."""

import argparse

from bot.cli.errors import CommandError
from bot.cli.files import read_bytes
from engine import UnreadableBoardError
from engine.vision import MOST_BYTES, UnsureReadingError, read_screenshot


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("image", metavar="IMAGE", help="a screenshot, or - for standard input")
    parser.add_argument(
        "--partial",
        action="store_true",
        help="on a refusal, still print what was read, with ? for each doubtful cell",
    )


def run(options: argparse.Namespace) -> None:
    try:
        print(read_screenshot(read_bytes(options.image, MOST_BYTES)))
    except UnreadableBoardError as error:
        if options.partial and isinstance(error, UnsureReadingError):
            print(error.seen)
        raise CommandError(str(error)) from error
