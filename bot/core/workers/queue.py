"""Whose turn it is at one worker."""

import asyncio
import time
from typing import Any

from bot.core.refusals import CoreReason, RefusedError
from bot.core.workers.process import Job, Result, WorkerProcess

# A worker with the solver holds 170 MB, and a new one takes about a second to load.
IDLE_SECONDS = 180


class JobQueue:
    """First come, first served, except that a job with a delay queues as if it had come later.

    So more urgent jobs can pass it for as long as its delay, and never for longer.
    """

    def __init__(self, process: WorkerProcess) -> None:
        self.process = process
        self._waiting: dict[Job[Any], float] = {}
        self._arrival = asyncio.Event()
        self._is_closed = False

    async def run(self, job: Job[Result], delay_seconds: float = 0) -> Result:
        """Raises whatever the job does, and is refused if the worker dies."""
        if self._is_closed:
            raise RefusedError(CoreReason.WORKER_DIED)
        self._waiting[job] = time.monotonic() + delay_seconds
        self._arrival.set()
        try:
            return await job.answer
        except asyncio.CancelledError:
            if self._waiting.pop(job, None) is None:
                # It has begun and runs on, so leaving does not make it free.
                job.cpu_seconds_used = max(job.cpu_seconds_used, job.budget)
            raise

    async def serve(self) -> None:
        """Until cancelled, which kills the worker and refuses every job."""
        try:
            while True:
                await self.process.answer(await self._next_job())
        finally:
            self._is_closed = True
            for job in self._waiting:
                job.fail(RefusedError(CoreReason.WORKER_DIED))
            await self.process.stop()

    async def _next_job(self) -> Job[Any]:
        while not self._waiting:
            self._arrival.clear()
            try:
                async with asyncio.timeout(IDLE_SECONDS):
                    await self._arrival.wait()
            except TimeoutError:
                await self.process.stop()
        job = min(self._waiting, key=self._waiting.__getitem__)
        del self._waiting[job]
        return job
