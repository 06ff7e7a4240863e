"""Two ways to send moves: as fast as they are answered, or at a rate whatever the answers."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from benchmarks.load.figures import cpu_seconds

# Enough that the bot always has work waiting.
AT_ONCE = 32

SendMove = Callable[[], Awaitable[float]]


class Round(NamedTuple):
    moves: int
    seconds: float
    cpu_seconds: float

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / self.moves

    def __str__(self) -> str:
        busy = self.cpu_seconds / self.seconds
        return f"{self.rate:5.0f} moves/s, {self.cpu_ms:.2f} CPU-ms each, {busy:.0%} of a core"


def for_seconds(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() < end


async def flat_out(move: SendMove, pid: int, going: Callable[[], bool]) -> Round:
    async def keep_moving() -> int:
        moves = 0
        while going():
            await move()
            moves += 1
        return moves

    began, cpu = time.monotonic(), cpu_seconds(pid)
    counts = await asyncio.gather(*(keep_moving() for _ in range(AT_ONCE)))
    return Round(sum(counts), time.monotonic() - began, cpu_seconds(pid) - cpu)


async def at_rate(move: SendMove, rate: float, going: Callable[[], bool]) -> list[float]:
    """Poisson arrivals. Each wait, in milliseconds, counts from when the move was due."""
    chance, due = random.Random(0), time.monotonic()
    waits = []

    async def timed(due: float) -> None:
        late = max(0, time.monotonic() - due)
        waits.append(1000 * (late + await move()))

    async with asyncio.TaskGroup() as sent:
        while going():
            due += chance.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            sent.create_task(timed(due))
    return waits
