"""Run the real bot on a machine whose clocks are moved: `python -P launch.py CLOCK_FILE`.

The file holds two offsets in seconds, the wall clock's and the steady clock's, and is read
whenever the bot looks at either.
STANDIN_SEARCH_SECONDS shortens the solver's searches, for tests that are not about them.
STANDIN_BOARDS makes the random boards the same in every run that is given the same value.
STANDIN_FORKS, which a run of the tests sets, has the workers come from `warm_workers`.
STANDIN_SETUP is Python to run first, such as to shorten one of the bot's waits.
"""

import os
import random
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace


def repeat_random_boards(seed):
    """Deal the same race and practice boards on every run, so that no test rests on luck."""
    from bot.play.boards import dealing

    numbers = random.Random(seed)
    dealing.secrets = SimpleNamespace(token_hex=lambda size: numbers.randbytes(size).hex())


def hasten():
    if seconds := float(os.environ.get("STANDIN_SEARCH_SECONDS", "0")):
        from bot.core.workers import job_runner

        job_runner.JobRunner.best_known_seconds = seconds
    if "STANDIN_FORKS" in os.environ:
        from bot.core.workers import process
        from testkit import warm_workers

        process.spawn = warm_workers.spawn
    exec(os.environ.get("STANDIN_SETUP", ""), {})


def launch(clock_file):
    from bot.cli.main import main
    from bot.core.time import clock

    def offset(index):
        return float(clock_file.read_text().split()[index])

    clock.system_clock = lambda: datetime.now(UTC) + timedelta(seconds=offset(0))
    clock.steady_seconds = lambda: time.monotonic() + offset(1)
    hasten()
    if seed := os.environ.get("STANDIN_BOARDS"):
        repeat_random_boards(seed)
    return main(["run"])


if __name__ == "__main__":
    sys.exit(launch(Path(sys.argv[1])))
