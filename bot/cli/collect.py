"""`applegame collect`: gather boards from a game page."""

import argparse
import math
import re
from functools import partial
from pathlib import Path

from bot.cli.arguments import whole_number
from bot.cli.errors import CommandError, file_errors, needs_extra
from bot.lab.collect import CollectError, audit
from bot.lab.collect.folder import Collection, open_collection
from bot.lab.collect.gather import gather
from engine.vision import MOST_PIXELS

_LONGEST_PAUSE = 3600


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, count = parser.add_argument, whole_number(1)
    add("url", metavar="URL", nargs="?", help="the game's page; leave out with --checked alone")
    add("--click", metavar="X,Y", type=_pair, help="Play's place, in CSS pixels from the top left")
    add("--count", metavar="N", type=count, help="how many boards DIR should hold in the end")
    add("--out", metavar="DIR", type=Path, required=True, help="the folder to fill, or to resume")
    add("--delay", metavar="S", type=_seconds, default=3, help="seconds between games (default 3)")
    add("--wait", metavar="S", type=_seconds, default=1, help="seconds before and after Play (1)")
    add("--window", metavar="W,H", type=_pair, default=(1280, 900), help="page size (1280,900)")
    add("--browser", metavar="PROGRAM", help="the Chromium or Chrome to use")
    add("--checked", metavar="N", type=count, help="how many boards you found right by eye")


def run(options: argparse.Namespace) -> None:
    _check(options)
    try:
        with file_errors("use", options.out), open_collection(options.out) as collection:
            if options.url and len(collection.boards) < options.count:
                _collect(collection, options)
            _report(collection, options.checked)
    except CollectError as error:
        raise CommandError(str(error)) from error


def _check(options: argparse.Namespace) -> None:
    if options.url is None and options.checked:
        if not options.out.is_dir():
            raise CommandError(f"There is no collection at {options.out}")
        return
    if None in (options.url, options.click, options.count):
        raise CommandError("Give a URL, --click and --count to collect, or --checked for the bound")
    if not options.url.lower().startswith(("http://", "https://", "file://")):
        raise CommandError(f"The URL must begin with https://, http:// or file://: {options.url}")
    (x, y), (width, height) = options.click, options.window
    if x >= width or y >= height:
        raise CommandError(f"--click {x},{y} is outside the window of {width},{height}")
    # Screenshots are at 2×, and the reader has a limit.
    if 4 * width * height > MOST_PIXELS:
        raise CommandError(f"--window {width},{height} is too large to read")


def _collect(collection: Collection, options: argparse.Namespace) -> None:
    with needs_extra("collect"):
        from tqdm import tqdm

        from bot.lab.collect.browser import deal, open_window

    with (
        open_window(options.window, options.browser) as window,
        tqdm(total=options.count, initial=len(collection.boards), unit="board") as bar,
    ):
        next_game = partial(deal, window, options.url, options.click, options.wait, options.delay)
        for is_kept in gather(collection, options.count, next_game, options.delay):
            if is_kept:
                bar.update()
            else:
                bar.set_postfix_str(f"{collection.set_aside} set aside")


def _report(collection: Collection, checked: int | None) -> None:
    held = len(collection.boards)
    if checked and checked > held:
        raise CommandError(f"--checked is {checked}, but {collection.boards_file} holds {held}")
    sheets = audit.write_contact_sheets(collection)
    print(f"Boards: {held}, in {collection.boards_file}")
    if collection.set_aside:
        print(f"Set aside: {collection.set_aside}, in {collection.aside_folder}")
    sampled = len(audit.sample(collection))
    if sheets:
        print(f"To check by eye: {sampled}, in {', '.join(map(str, sheets))}")
    if checked:
        bound = audit.rule_of_three(checked)
        print(
            f"With no error in {checked} checked, at most {bound:.1%} of the boards are misread "
            "(rule of three, 95% confidence)."
        )
        print(f"Times the 1 in 10 misreads that pass the checksum, as published: {bound / 10:.1%}.")
    elif sheets:
        print(f"If every digit is right, run this again with --checked {sampled} for the bound.")


def _pair(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,6})\s*[,x]\s*(\d{1,6})\s*", text):
        return int(match[1]), int(match[2])
    raise argparse.ArgumentTypeError(f"expected two whole numbers, such as 300,420, not {text!r}")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if 0 <= seconds <= _LONGEST_PAUSE:
        return seconds
    raise argparse.ArgumentTypeError(f"expected 0 to {_LONGEST_PAUSE} seconds, not {text!r}")
