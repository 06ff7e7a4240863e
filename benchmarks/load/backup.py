"""The wait for a move while the bot backs up a large database, beside the wait without."""

import math
import os
import shutil
import time
from pathlib import Path
from statistics import median

from benchmarks.load import pacing
from benchmarks.load.figures import spread, verdict
from benchmarks.load.rig import DAY, START, Rig, rigged
from bot.features.backups.pace import HOUR, KEPT_FOR
from bot.features.backups.rules import Copies
from testkit import history

SIZES = {"megabytes": 500, "players": 300, "rate": 20, "seconds": 20}
MOST_DELAY_MS = 250
_PLAYERS_BEFORE = 1000
# What they add to the database in a day, a little low.
_MEGABYTES_A_DAY = 1.15
_LONGEST_SECONDS = 600


async def measure(folder: Path, megabytes: int, players: int, rate: int, seconds: int) -> bool:
    async with rigged(folder, 1, players) as rig:
        await _fill(rig, math.ceil(megabytes / _MEGABYTES_A_DAY))
        expiring = _seed_backups(Copies(rig.bot.database))
        rig.bot.set_time(START)
        await rig.start()
        without = await rig.at_rate(rate, seconds)

        # The hour's whole work: seeing a change, copying, checking, and deleting an old backup.
        rig.bot.advance(HOUR)
        began, in_time = time.monotonic(), pacing.for_seconds(_LONGEST_SECONDS)
        during = await pacing.at_rate(rig.crowd.move, rate, lambda: expiring.exists() and in_time())
        took = time.monotonic() - began
        during += await rig.at_rate(rate, 2)
        if not in_time() or "Backed up to" not in rig.bot.log:
            raise RuntimeError("the bot did not finish its backup")
    print(f"Without a backup, {spread(without)}")
    print(f"During the {took:.0f} s of one, {spread(during)}")
    delay = max(during) - median(without)
    return verdict(
        f"The slowest move took {delay:.0f} ms more than a usual one",
        f"at most {MOST_DELAY_MS} ms",
        delay <= MOST_DELAY_MS,
    )


async def _fill(rig: Rig, days: int) -> None:
    await history.fill(
        rig.bot.database, players=_PLAYERS_BEFORE, days=days, now=START - DAY, days_with_moves=days
    )
    await rig.fake_best_known()
    games, moves = rig.query("SELECT (SELECT count(*) FROM games), count(*) FROM moves")
    print(f"{games:,} games, {moves:,} moves, {rig.bot.database.stat().st_size / 1e6:.0f} MB")


def _seed_backups(own: Copies) -> Path:
    """A new one, so that none is due yet, and one that soon expires, which it returns."""
    own.folders[0].mkdir()
    for made_at in (START, START - KEPT_FOR + HOUR / 2):
        shutil.copy(own.database, own.folders[0] / own.backup_name(made_at))
    os.sync()
    return own.backups()[-1].path
