"""Whose turn it is at the worker."""

import asyncio
import itertools
from collections.abc import Callable
from enum import IntEnum
from typing import TypeVar, TypeVarTuple, cast

from bot.worker.process import WorkerProcess

MOST_WAITING = 12

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class Priority(IntEnum):
    QUICK = 0
    SLOW = 1
    BACKGROUND = 2


class WorkerBusyError(Exception):
    """The queue is full."""


class Worker:
    def __init__(self) -> None:
        self.process = WorkerProcess()
        self._tickets = itertools.count()
        self._waiting: dict[tuple[Priority, int], asyncio.Event] = {}
        self._is_serving = False
        self._job: asyncio.Task[object] | None = None

    async def run(
        self, priority: Priority, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Raises `WorkerBusyError`, `WorkerDiedError`, or whatever the job does."""
        if len(self._waiting) >= MOST_WAITING:
            raise WorkerBusyError
        ticket = priority, next(self._tickets)
        called = self._waiting[ticket] = asyncio.Event()
        self._call_next()
        try:
            await called.wait()
        except asyncio.CancelledError:
            if self._waiting.pop(ticket, None) is None:
                self._next_turn()
            raise
        # A caller may leave, as a closed tab does, but the job's answer must still be read.
        self._job = asyncio.create_task(self.process.call(job, arguments))
        self._job.add_done_callback(self._next_turn)
        return cast(_Result, await asyncio.shield(self._job))

    async def close(self) -> None:
        await self.process.close()
        if self._job:
            await asyncio.wait([self._job])

    def _next_turn(self, ended: "asyncio.Task[object] | None" = None) -> None:
        if ended and not ended.cancelled():
            ended.exception()  # Marks it as seen, in case its caller has left.
        self._is_serving = False
        self._call_next()

    def _call_next(self) -> None:
        if self._waiting and not self._is_serving:
            self._is_serving = True
            self._waiting.pop(min(self._waiting)).set()
