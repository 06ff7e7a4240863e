"""The real bot under load. Each measure prints its goal, and exits non-zero if it is missed.

Run with `python -m benchmarks.load MEASURE`, on a machine that is doing nothing else.
"""

import argparse
import asyncio
import os
import sys
import tempfile
from pathlib import Path

from benchmarks.load import (
    ageing,
    backup,
    evening,
    footprint,
    latency,
    memory,
    mixed,
    moves,
    page,
    posts,
    reviews,
    throughput,
)
from bot.i18n.languages import ENGLISH, available

MEASURES = {
    "throughput": throughput,
    "moves": moves,
    "latency": latency,
    "reviews": reviews,
    "mixed": mixed,
    "history": ageing,
    "backup": backup,
    "memory": memory,
    "evening": evening,
    "posts": posts,
    "footprint": footprint,
    "page": page,
}


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def checkout(text: str) -> Path:
    if not Path(text, "bot", "cli").is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of applegame")
    return Path(text).resolve()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    choices = parser.add_subparsers(dest="measure", required=True)
    for name, module in MEASURES.items():
        choice = choices.add_parser(name, help=module.__doc__, description=module.__doc__)
        for size, default in module.SIZES.items():
            choice.add_argument(f"--{size}", type=positive, default=default, help=f"({default})")
    choices.choices["throughput"].add_argument(
        "--against",
        type=checkout,
        action="append",
        default=[],
        metavar="CHECKOUT",
        help="run this checkout's bot by turns too, such as a release's; may be repeated",
    )
    choices.choices["throughput"].add_argument(
        "--language",
        choices=[code for code in available() if code != ENGLISH.code],
        help="let the same players take turns in this language too, to see what it costs",
    )
    choices.choices["moves"].add_argument(
        "--against", type=checkout, required=True, metavar="CHECKOUT", help="such as a release's"
    )
    sizes = vars(parser.parse_args())
    module = MEASURES[sizes.pop("measure")]
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}, {sizes}")
    with tempfile.TemporaryDirectory() as folder:
        met = asyncio.run(module.measure(Path(folder), **sizes))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
