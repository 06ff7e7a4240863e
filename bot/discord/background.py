"""What the bot's unprompted messages share: a pace, jobs that fail alone, and a retry rule."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple, TypeVar

import discord
from cachetools import LRUCache

from bot.core.tasks import log_errors
from bot.core.time.clock import Clock
from bot.discord.errors import REQUEST_FAILURES

# Discord allows a bot 50 requests a second in all, and discord.py only reacts once past that.
_GAP_SECONDS = 1 / 35
_LEEWAY_SECONDS = 0.001
# The wait after a failure doubles, from the first of these to the second. It is short at first, as
# a race's clock may be running. But forbidden requests count towards a ban of the bot's address.
_WAITS = timedelta(seconds=1), timedelta(seconds=15)
_WAITS_IF_FORBIDDEN = timedelta(minutes=1), timedelta(minutes=15)
_REMEMBERED_FAILURES = 10_000

_Claimed = TypeVar("_Claimed")

log = logging.getLogger(__name__)


class _Failure(NamedTuple):
    at: datetime
    wait: timedelta


class Background:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._failures = LRUCache[str, _Failure](_REMEMBERED_FAILURES)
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

    async def wait_for_room(self) -> None:
        """Await this between many jobs, so that an urgent request never queues behind them all."""
        await asyncio.sleep(max(self._next_turn - time.monotonic(), _GAP_SECONDS / 2))

    @property
    def busy(self) -> set[str]:
        return set(self._tasks)

    def is_free(self, name: str) -> bool:
        """False while the job of that name is under way, or is waiting after a failure."""
        failure = self._failures.get(name)
        is_waiting = failure and abs(self.clock() - failure.at) < failure.wait
        return not (is_waiting or name in self._tasks)

    def start(self, name: str, job: Callable[[], Awaitable[None]]) -> bool:
        """If it is free, run the job on its own, so that a slow server holds up no other.

        Nothing is queued. Whatever is still due at the next tick is offered again.
        """
        if is_free := self.is_free(name):
            self._tasks[name] = asyncio.create_task(self._run(name, job))
        return is_free

    async def start_if_claimed(
        self,
        name: str,
        claim: Callable[[], Awaitable[_Claimed | None]],
        send: Callable[[_Claimed], Awaitable[None]],
    ) -> None:
        """For one of many messages, each of which is claimed before it is sent."""
        with log_errors(name):
            if self.is_free(name) and (claimed := await claim()):
                self.start(name, partial(send, claimed))
                await self.wait_for_room()

    async def wait(self, seconds: float) -> None:
        """For the jobs that are under way. Any that takes longer carries on."""
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=seconds)

    async def drain(self, seconds: float) -> None:
        await self.wait(seconds)
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        last = self._failures.pop(name, None)
        with log_errors(name):
            try:
                await job()
            except Exception as error:
                is_forbidden = isinstance(error, discord.Forbidden)
                least, most = _WAITS_IF_FORBIDDEN if is_forbidden else _WAITS
                wait = min(max(2 * last.wait, least), most) if last else least
                self._failures[name] = _Failure(self.clock(), wait)
                if not isinstance(error, REQUEST_FAILURES):
                    raise
                log.warning("%s did not get through: %r", name, error)
            finally:
                del self._tasks[name]
