"""A month on a bad host, through the real process. Exits 1 if it cost a player anything.

python -m benchmarks.bad_host [--days 31] [--seed 1]

The host sleeps every night. The seed adds days off, kills, clock jumps, a stuck tunnel and a
destroyed database. `testkit/bad_host/model.py` is compared with the players' exports, their stats
and the channel.
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from tqdm import tqdm

from testkit.bad_host.days import plan, simulate


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=31)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    days = plan(options.days, options.seed)
    folder = tempfile.mkdtemp(prefix="bad-host-")
    with tqdm(total=len(days), unit="day") as bar:
        outcome = asyncio.run(simulate(Path(folder), days, seed=options.seed, progress=bar.update))
    for name, figure in sorted(outcome.figures.items()):
        print(f"{figure:>7,} {name}")
    print(f"{len(outcome.problems):>7,} problems", *outcome.problems, sep="\n")
    if outcome.problems:
        print(f"The bot's log and database are kept in {folder}")
    else:
        shutil.rmtree(folder)
    return bool(outcome.problems)


if __name__ == "__main__":
    sys.exit(main())
