"""Where slow work runs. Choose by the longest that the work can take.

- The event loop: about a millisecond at most, and never a wait for the disk.
- `BOARDS`: a board's picture and nothing else, so that a move waits behind no other drawing.
- `QUICK`: some tens of milliseconds, such as playing a board greedily or searching time zones.
- `SLOW`: a chart, or up to about a second for what is rare, such as an export.
- `BACKUPS`: copying and checking a database, however long, as SQLite frees the interpreter lock.
- `bot.core.workers`: anything longer, any player's file, and anything that loads numba.
  Threads share one interpreter lock with the event loop, so work in one slows every move.

SQL has threads of its own, in `database`. Nothing of ours runs on asyncio's default pool:
aiohttp looks up Discord's address there, so work queued on it would make every answer late.
Ruff refuses `asyncio.to_thread` for that reason.
"""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class ThreadPool:
    """Its threads start when they are first needed, and take work in order of arrival."""

    def __init__(self, name: str, threads: int, blocks_for: float = 0) -> None:
        """The event loop stands still for up to `blocks_for` seconds, in case the work ends."""
        self._blocks_for = blocks_for
        self._executor = ThreadPoolExecutor(threads, name)

    async def run(
        self,
        function: Callable[_Arguments, _Result],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> _Result:
        """The function sees the caller's context variables, such as the reader's language."""
        context = contextvars.copy_context()
        work = self._executor.submit(lambda: context.run(function, *args, **kwargs))
        if self._blocks_for and wait([work], self._blocks_for).done:
            return work.result()
        return await asyncio.wrap_future(work)


# The one place that blocks the event loop on purpose. A board takes about a millisecond. If the
# loop runs meanwhile, the interpreter lock changes hands at every numpy call and SQL statement,
# and the bot plays a quarter to a third fewer moves a second (`benchmarks.load throughput`).
BOARDS = ThreadPool("boards", threads=1, blocks_for=0.003)
QUICK = ThreadPool("quick", threads=1)
SLOW = ThreadPool("slow", threads=2)
BACKUPS = ThreadPool("backups", threads=1)
