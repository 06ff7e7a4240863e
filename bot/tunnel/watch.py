"""Judges whether a running tunnel leads to the page, by visiting its address as a player would."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import aiohttp

from bot.tunnel.programs import Tunnel

VISIT_SECONDS = 4
ASK_WHILE_UP_SECONDS = 5
ASK_IN_DOUBT_SECONDS = 2
# One lost request is no outage.
MISSES = 3
NOTICED_WITHIN_SECONDS = (
    ASK_WHILE_UP_SECONDS + MISSES * VISIT_SECONDS + (MISSES - 1) * ASK_IN_DOUBT_SECONDS
)
# Players may know a name that this machine is slow to learn, or that its resolver blocks.
WAIT_FOR_NAME_SECONDS = 30
# As long as it can be for a tunnel to be back within two minutes, since a restart may change the
# address, and a program often reconnects by itself.
STUCK_SECONDS = 75

OnChange = Callable[[str | None], Awaitable[None]]

log = logging.getLogger(__name__)


class Watch:
    def __init__(self, report: OnChange) -> None:
        """`report` gets the address each time that it answers, and None while it is lost."""
        self._report = report
        self._named: str | None = None
        self._has_answered: str | None = None

    async def until_stuck(self, tunnel: Tunnel) -> None:
        last_up, misses = time.monotonic(), 0
        name_wait_ends = last_up + WAIT_FOR_NAME_SECONDS
        # One session, to spare a TLS handshake at each visit.
        async with aiohttp.ClientSession(raise_for_status=True) as session:
            # Misses count too, or a process that was paused would give up at its first look.
            while misses < MISSES or time.monotonic() - last_up < STUCK_SECONDS:
                if address := await self._visit(session, tunnel, time.monotonic() > name_wait_ends):
                    last_up, misses = time.monotonic(), 0
                    await self._report(address)
                elif (misses := misses + 1) >= MISSES:
                    await self._report(None)
                await asyncio.sleep(ASK_IN_DOUBT_SECONDS if misses else ASK_WHILE_UP_SECONDS)

    async def _visit(
        self, session: aiohttp.ClientSession, tunnel: Tunnel, has_waited: bool
    ) -> str | None:
        address = None
        try:
            async with asyncio.timeout(VISIT_SECONDS):
                if address := await tunnel.address(session):
                    if address != self._named:
                        # Not yet: a resolver that is asked too soon remembers that it has no name.
                        self._named = address
                        return None
                    (await session.head(f"{address}/")).release()
                    self._has_answered = address
                return address
        except (aiohttp.ClientError, TimeoutError, ValueError):
            if address in (None, self._has_answered) or not has_waited:
                return None
            # With no way to see for itself, the bot takes the program's word.
            log.warning("%s does not answer from this machine; try it on a phone", address)
            return address
