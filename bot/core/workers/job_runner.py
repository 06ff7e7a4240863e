"""Runs jobs in the workers, and shares the workers fairly between players.

A job is a module-level function, such as those in `jobs.py`. Its arguments, its result and
any error that it raises are pickled. Its budget is the most CPU-seconds that it should need.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVarTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.core.rate_limits import HEAVY_SECONDS, RateLimiter
from bot.core.time.clock import Clock
from bot.core.workers import jobs
from bot.core.workers.pool import JobClass, WorkerPool
from bot.core.workers.process import Job, Result
from engine import Game
from engine.coach.advice import Coaching
from engine.coach.pace import GameClock

_REMEMBERED = 200
_COACH_SECONDS = 2

_Arguments = TypeVarTuple("_Arguments")


class JobRunner:
    # The CPU-seconds of a search for a board's best known score.
    best_known_seconds: float = 2

    def __init__(self, limiter: RateLimiter, clock: Clock) -> None:
        self.pool = WorkerPool()
        self._limiter = limiter
        self._clock = clock
        self._coached = LRUCache[tuple[Game, int, GameClock | None], Coaching](_REMEMBERED)
        self._coaching = WeakValueDictionary[tuple[int, Game], asyncio.Lock]()

    async def run(
        self,
        job_class: JobClass,
        budget: float,
        function: Callable[[*_Arguments], Result],
        *arguments: *_Arguments,
    ) -> Result:
        """Run a job of the bot's own. It is refused if its class is full or its worker dies."""
        with self.pool.reserve(job_class):
            return await self.pool.run(job_class, Job(budget, function, arguments))

    async def run_for(
        self,
        user_id: int,
        budget: float,
        function: Callable[[*_Arguments], Result],
        *arguments: *_Arguments,
    ) -> Result:
        """Run a job that a player is waiting for. Its budget decides its class."""
        job_class, job = JobClass.for_budget(budget), Job(budget, function, arguments)
        with self.pool.reserve(job_class, user_id), self._paid_by(user_id, job):
            return await self.pool.run(job_class, job)

    async def read_for(
        self,
        user_id: int,
        budget: float,
        function: Callable[[*_Arguments], Result],
        download: Callable[[], Awaitable[tuple[*_Arguments]]],
    ) -> Result:
        """Read a player's file. `download` gives the arguments, once there is room for the job."""
        job = Job(budget, function)
        with self.pool.reserve(JobClass.READING, user_id), self._paid_by(user_id, job):
            # The download is work too, whatever comes of it.
            self._limiter.adjust(user_id, self._clock(), HEAVY_SECONDS)
            job.arguments = await download()
            return await self.pool.run(JobClass.READING, job)

    async def draw_for(self, user_id: int, budget: float, draw: Callable[[], bytes]) -> bytes:
        """Draw a file for a player. The worker knows no reader, so word any text beforehand."""
        job = Job(budget, draw)
        with self.pool.reserve(JobClass.DRAWING, user_id), self._paid_by(user_id, job):
            drawn = await self.pool.run(JobClass.DRAWING, job)
        # Sending it is work too.
        self._limiter.adjust(user_id, self._clock(), HEAVY_SECONDS)
        return drawn

    async def coach(self, user_id: int, game: Game, skip: int, clock: GameClock | None) -> Coaching:
        """Remembered, as a player pages through it. Asking again meanwhile waits for the answer."""
        asked = (game, skip, clock)
        async with self._coaching.setdefault((user_id, game), asyncio.Lock()):
            if asked not in self._coached:
                found = await self.run_for(user_id, _COACH_SECONDS, jobs.coach, *asked)
                self._coached[asked] = found
            return self._coached[asked]

    @contextmanager
    def _paid_by(self, user_id: int, job: Job[Result]) -> Iterator[None]:
        """They put up its budget, and get back what is left."""
        self._limiter.spend(user_id, self._clock(), job.budget)
        try:
            yield
        finally:
            unused = max(0, job.budget - job.cpu_seconds_used)
            self._limiter.adjust(user_id, self._clock(), -unused)
