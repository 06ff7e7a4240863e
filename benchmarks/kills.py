"""`kill -9` at random moments under play. Exits 1 if anything was lost, doubled or damaged.

python -m benchmarks.kills [--kills 200] [--seed 1]

The process is killed during play, around a post, or as it starts. Every game must then hold all its
acknowledged moves, and otherwise only whole unanswered requests. Scores must equal their replays,
each sprint must keep its one attempt and its clock, and each day must have one post.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from pathlib import Path

from tqdm import tqdm

from testkit.kills import kill_repeatedly

_MOMENTS = {"playing": 70, "posting": 25, "starting": 5}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    moments = rng.choices(list(_MOMENTS), list(_MOMENTS.values()), k=options.kills)
    with tempfile.TemporaryDirectory() as folder, tqdm(total=options.kills, unit="kill") as bar:
        figures, problems = asyncio.run(
            kill_repeatedly(Path(folder), moments, seed=options.seed, progress=bar.update)
        )
    for name, figure in sorted(figures.items()):
        print(f"{figure:>7,} {name}")
    print(f"{len(problems):>7,} problems", *problems, sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
