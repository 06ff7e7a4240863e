"""What time it is, whether that is certain, and which stretches of it the bot has missed."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from bot.core.database.errors import StoreError
from bot.core.refusals import CoreReason, RefusedError
from bot.core.tasks import in_background, log_errors
from bot.core.time.clock import Clock

TICK_SECONDS = 1
# A shorter absence is not reported.
LEAST_GAP = timedelta(seconds=10)
# How long a player's request waits for the time to be confirmed.
PATIENCE_SECONDS = 5

# Takes the gap's start and end. A start of None means since the bot last ran.
GapListener = Callable[[datetime | None, datetime], Awaitable[None]]

log = logging.getLogger(__name__)


class Timekeeper:
    """Takes one clock's word for the time. `DiscordTime` checks it instead."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._listeners: list[GapListener] = []
        self._unreported: list[tuple[GapListener, datetime | None, datetime]] = []

    def __call__(self) -> datetime:
        return self._clock()

    @property
    def is_confirmed(self) -> bool:
        """Nothing may be opened, closed or erased unless it is."""
        return True

    @property
    def is_up(self) -> bool:
        """False during a gap, until that has been reported."""
        return True

    async def confirmed(self) -> None:
        """Await this before each turn of work that goes by the time."""

    async def require_confirmed(self) -> None:
        """For a player's request, which is refused if it would have to wait long."""
        if not self.is_confirmed:
            try:
                await asyncio.wait_for(self.confirmed(), PATIENCE_SECONDS)
            except TimeoutError:
                raise RefusedError(CoreReason.TIME_UNKNOWN) from None

    async def repeat(
        self, what: str, step: Callable[[], Awaitable[object]], seconds: float
    ) -> None:
        """A background loop, until cancelled. It waits for the true time, and outlives failures.

        A `step` that returns something true has more to do, and is called again without a pause.
        """
        while True:
            await self.confirmed()
            with log_errors(what):
                if await step():
                    continue
            await asyncio.sleep(seconds)

    def on_gap(self, listener: GapListener) -> None:
        """It is awaited before the time counts as confirmed, so it must not wait for that."""
        self._listeners.append(listener)

    async def report_gap(self, since: datetime | None, until: datetime) -> None:
        self._unreported += [(listener, since, until) for listener in self._listeners]
        await self._tell_listeners()

    @asynccontextmanager
    async def watching(self, *, was_down: bool) -> AsyncIterator[None]:
        """`was_down` is False for a terminal, as a page or another terminal may be up beside it."""
        if was_down and self.is_confirmed:
            await self.report_gap(None, self())
        async with in_background(self._watch()):
            yield

    async def _watch(self) -> None:
        while True:
            before = time.time()
            await asyncio.sleep(TICK_SECONDS)
            if (gap := timedelta(seconds=time.time() - before)) > LEAST_GAP:
                await self.report_gap(self() - gap, self())
            await self._tell_listeners()

    async def _tell_listeners(self) -> None:
        """One that could not store its gap is told again at the next tick."""
        reports, self._unreported = self._unreported, []
        for listener, since, until in reports:
            try:
                await listener(since, until)
            except StoreError as error:
                log.error("A gap in the bot's running was not stored: %s", error)
                self._unreported.append((listener, since, until))
            except Exception:
                log.exception("A gap in the bot's running could not be handled")
