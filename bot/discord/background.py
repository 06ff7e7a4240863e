"""What the bot's unprompted messages share: a pace, and tasks that fail alone."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.core.tasks import log_errors

# Discord allows a bot 50 requests a second in all, and discord.py only reacts once past that.
_GAP_SECONDS = 1 / 35
_LEEWAY_SECONDS = 0.001
_LULL_SECONDS = 0.07

_Claimed = TypeVar("_Claimed")


class Background:
    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._next_turn = self._last_request = 0.0

    async def pace(self) -> None:
        """Await this before each request. Waiters go in turn, never in a burst."""
        turn = max(self._next_turn, time.monotonic())
        self._next_turn = turn + _GAP_SECONDS
        await asyncio.sleep(turn - time.monotonic())
        # If the event loop was held up, several turns have come at once.
        while (early := self._last_request + _GAP_SECONDS - time.monotonic()) > _LEEWAY_SECONDS:  # noqa: ASYNC110
            await asyncio.sleep(early)
        self._last_request = time.monotonic()
        self._next_turn = max(self._next_turn, self._last_request + _GAP_SECONDS)

    async def wait_for_lull(self) -> None:
        """As `pace`, for a request that can wait: it never queues ahead of another."""
        while (early := self._next_turn + _LULL_SECONDS - time.monotonic()) > _LEEWAY_SECONDS:  # noqa: ASYNC110
            await asyncio.sleep(early)
        await self.pace()

    @property
    def is_idle(self) -> bool:
        return not self._tasks

    @property
    def busy(self) -> set[str]:
        return set(self._tasks)

    def is_busy(self, name: str) -> bool:
        return name in self._tasks

    def start(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        """Run the job on its own, so that one slow or failing server holds up no other."""

        async def run() -> None:
            try:
                with log_errors(name):
                    await job()
            finally:
                del self._tasks[name]

        self._tasks[name] = asyncio.create_task(run())

    async def start_if_claimed(
        self,
        name: str,
        claim: Callable[[], Awaitable[_Claimed | None]],
        send: Callable[[_Claimed], Awaitable[None]],
    ) -> None:
        """Unless it is already under way, claim a message that is due and send it at the pace."""
        if self.is_busy(name):
            return
        with log_errors(name):
            if claimed := await claim():
                await self.pace()
                self.start(name, partial(send, claimed))

    async def drain(self, seconds: float) -> None:
        if tasks := list(self._tasks.values()):
            _, unfinished = await asyncio.wait(tasks, timeout=seconds)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
