"""A month of eight players in one server. Exits 1 if fair play notes the wrong people, or is late.

python -m benchmarks.month [--days 31] [--seed 1] [--transcript FILE]
"""

import argparse
import asyncio
import sys
import tempfile
from itertools import combinations
from pathlib import Path

from testkit.month import CAST, simulate

_NOTED_WITHIN_DAYS = 5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=31)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--transcript", type=Path, help="where to write what members saw")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        outcome = asyncio.run(simulate(Path(folder), options.days, options.seed))
    if options.transcript:
        options.transcript.write_text("\n\n".join(outcome.transcript), encoding="utf-8")

    posts = outcome.posts
    print(f"{len(posts)} posts, {sum(post.edits for post in posts)} edits")
    print(f"The longest post has {max(len(post.text) for post in posts):,} characters")
    print(f"{outcome.restarts} restarts, {len(outcome.violations)} of Discord's rules broken")
    print(f"First noted on day: {outcome.noted_on}")
    strength = {each.name: each.strength for each in CAST if not each.uses_solver}
    print("By true strength:", ", ".join(sorted(strength, key=strength.__getitem__, reverse=True)))
    for title, names in outcome.tables.items():
        pairs = list(combinations([name for name in names if name in strength], 2))
        wrong = sum(strength[above] < strength[below] for above, below in pairs)
        print(f"By {title}: {', '.join(names)} ({wrong} of {len(pairs)} pairs in the wrong order)")

    is_fair = outcome.noted_on.keys() == {each.name for each in CAST if each.uses_solver}
    is_prompt = all(day <= _NOTED_WITHIN_DAYS for day in outcome.noted_on.values())
    return not (is_fair and is_prompt) or bool(outcome.violations)


if __name__ == "__main__":
    sys.exit(main())
