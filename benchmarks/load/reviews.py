"""The wait for a move with the solver's queue full of players' reviews, by turns with it idle."""

import asyncio
import itertools
import random
from collections import deque
from pathlib import Path
from typing import Any

from benchmarks.load.crowd import random_line
from benchmarks.load.figures import cpu_seconds, megabytes, p99, spread, verdict
from benchmarks.load.rig import Rig, rigged, todays_board
from bot.core.workers.pool import JobClass
from engine import generate
from testkit.playing import typed

SIZES = {"players": 1000, "servers": 50, "rate": 50, "seconds": 20}
MOST_GROWTH = 2
SEED = "to review"
_FULL = "busy analysing"
_ASK_EVERY_SECONDS = 0.25


async def measure(folder: Path, players: int, servers: int, rate: int, seconds: int) -> bool:
    async with rigged(folder, servers, players) as rig:
        await rig.fake_best_known(SEED)
        await rig.start()
        first, *others = await finished_players(rig, 2 * JobClass.SHORT.most_jobs + seconds)
        rig.discord.patience = 600
        await first.slash("review")
        worker = rig.worker_pids()["solver"]
        rig.discord.patience = 20

        before = await rig.at_rate(rate, seconds / 2)
        filler = QueueFiller(deque(others))
        filling = asyncio.create_task(filler.run())
        await rig.discord.until(lambda: filler.refused)
        cpu = cpu_seconds(worker)
        busy = await rig.at_rate(rate, seconds)
        share = (cpu_seconds(worker) - cpu) / seconds
        filling.cancel()
        print(
            f"The worker used {share:.0%} of a core and {megabytes(worker, peak=True):.0f} MB; "
            f"{filler.refused} reviews were refused, as its queue was full"
        )
        # Quicker than waiting for the queue to empty.
        await rig.bot.kill()
        await rig.bot.start()
        await rig.flat_out(2)
        after = await rig.at_rate(rate, seconds / 2)

    for name, waits in (("Idle, before", before), ("Queue full", busy), ("Idle, after", after)):
        print(f"{name}: {spread(waits)}")
    idle = p99(before + after)
    return verdict(
        f"At {rate} a second, p99 is {p99(busy) / idle:.2f}× the idle {idle:.1f} ms",
        f"at most {MOST_GROWTH}×",
        p99(busy) <= MOST_GROWTH * idle,
    )


class QueueFiller:
    """Reviewers keep asking by turns, until there is room for them."""

    def __init__(self, reviewers: deque[Any]) -> None:
        self._reviewers = reviewers
        self.refused = 0

    async def run(self) -> None:
        while True:
            reviewer = self._reviewers.popleft()
            reply = reviewer.slash("review")
            await asyncio.sleep(_ASK_EVERY_SECONDS)
            if reply.message and not reply.message.attachments:
                self.refused += _FULL in reply.message.text
                self._reviewers.append(reviewer)


async def finished_players(rig: Rig, count: int) -> list[Any]:
    """Each has finished a different practice game, so that no review is remembered."""
    chance, board = random.Random(0), generate(SEED)
    guilds = itertools.cycle(rig.guilds)
    reviewers = [next(guilds).add_member(f"reviewer {n}") for n in range(count)]
    for reviewer in reviewers:
        # A score on the daily gives their /stats something to draw.
        first_move = random_line(todays_board(reviewer.guild), chance)[:1]
        await reviewer.slash("moves", moves=typed(first_move))
        await reviewer.slash("practice", seed=SEED)
        await reviewer.slash("moves", moves=typed(random_line(board, chance)))
    return reviewers
