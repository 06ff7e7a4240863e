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
        self._serving: tuple[Priority, int] | None = None

    async def run(
        self, priority: Priority, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Raises `WorkerBusyError`, `WorkerDiedError`, or whatever the job does."""
        if len(self._waiting) >= MOST_WAITING:
            raise WorkerBusyError
        ticket = priority, next(self._tickets)
        called = self._waiting[ticket] = asyncio.Event()
        try:
            self._call_next()
            await called.wait()
            return cast(_Result, await self.process.call(job, arguments))
        finally:
            self._waiting.pop(ticket, None)
            if self._serving == ticket:
                self._serving = None
                self._call_next()

    def _call_next(self) -> None:
        if self._serving is None and self._waiting:
            self._serving = min(self._waiting)
            self._waiting.pop(self._serving).set()
