"""Whose turn it is at one worker."""

import asyncio
import itertools
import time
from collections.abc import Coroutine

from bot.core.workers.process import Job, WorkerProcess

# A worker with the solver holds 170 MB, and a new one takes about a second to load.
IDLE_SECONDS = 180


class JobQueue:
    """First come, first served, except that a job with a delay queues as if it had come later.

    So more urgent jobs can pass it for as long as its delay, and never for longer.
    """

    def __init__(self, process: WorkerProcess) -> None:
        self.process = process
        self._numbers = itertools.count()
        self._waiting: dict[tuple[float, int], asyncio.Event] = {}
        self._is_serving = False
        self._call: asyncio.Task[object] | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, job: Job, delay_seconds: float = 0) -> object:
        """Raises `WorkerDiedError`, or whatever the job does."""
        place = time.monotonic() + delay_seconds, next(self._numbers)
        called = self._waiting[place] = asyncio.Event()
        self._call_next()
        try:
            await called.wait()
        except asyncio.CancelledError:
            if self._waiting.pop(place, None) is None:
                self._next_turn()
            raise
        # A caller may leave, as a closed tab does, but the job's answer must still be read.
        call = self._begin(self.process.call(job))
        try:
            return await asyncio.shield(call)
        except asyncio.CancelledError:
            # The job runs on, so leaving does not make it free.
            job.cpu_seconds_used = max(job.cpu_seconds_used, job.budget)
            raise

    async def close(self) -> None:
        await self.process.close()
        if self._call:
            await asyncio.wait([self._call])
        self._cancel_idle_timer()

    def _begin(self, work: Coroutine[None, None, object]) -> "asyncio.Task[object]":
        self._call = asyncio.create_task(work)
        self._call.add_done_callback(self._next_turn)
        return self._call

    def _next_turn(self, ended: "asyncio.Task[object] | None" = None) -> None:
        if ended and not ended.cancelled():
            ended.exception()  # Marks it as seen, in case its caller has left.
        self._is_serving = False
        self._call_next()

    def _call_next(self) -> None:
        if self._is_serving:
            return
        self._cancel_idle_timer()
        if self._waiting:
            self._is_serving = True
            self._waiting.pop(min(self._waiting)).set()
        elif self.process.pid:
            self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._rest)

    def _rest(self) -> None:
        """It takes a turn, so that a job which comes meanwhile waits and gets a new process."""
        self._is_serving = True
        self._begin(self.process.rest())

    def _cancel_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
