"""A week in a group DM, through the real process. Exits 1 if the chat is told anything wrong.

python -m benchmarks.group_week [--seed 1] [--transcript FILE]
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from testkit.group_week import simulate


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--transcript", type=Path, help="where to write what the friends saw")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        week = asyncio.run(simulate(Path(folder), options.seed))
    if options.transcript:
        options.transcript.write_text("\n\n".join(week.transcript), encoding="utf-8")
    messages = week.chat.messages
    print(f"{len(messages)} messages in the chat, {sum(each.edits for each in messages)} edits")
    print("\n".join(week.faults) or "No fault, and no request that Discord refused")
    return bool(week.faults)


if __name__ == "__main__":
    sys.exit(main())
