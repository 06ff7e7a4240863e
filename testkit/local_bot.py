"""The real client inside the test's own process: far quicker to start than `BotProcess`."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.core.app import open_app
from bot.discord.client import AppleBot
from bot.features.activity.rules import Activity
from bot.features.sign_in.rules import open_links
from testkit.standin import StandIn
from testkit.support import SECRET, skip_fsync, utc

# A round of the jobs costs about 10 ms, and `settle` does not wait for the next.
TICK_SECONDS = 0.2


@asynccontextmanager
async def local_standin():
    """A stand-in that every discord.py client in this process connects to."""
    async with StandIn() as standin:
        with (
            patch.object(Route, "BASE", standin.api_url),
            patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(standin.gateway_url)),
        ):
            yield standin


class LocalBot:
    """Its clock runs, from 08:00 UTC on Christmas Day 2026, and its jobs are quick."""

    def __init__(self, discord, database):
        self.discord, self.database = discord, database
        # Set this and restart, for replies with links to a page that nothing serves.
        self.web_url = None
        self.client_secret = None
        self._running = AsyncExitStack()
        self.set_time("2026-12-25 08:00")

    def now(self):
        return self.discord.now()

    def set_time(self, text):
        self.discord.time_offset = utc(text) - datetime.now(UTC)

    def advance(self, **duration):
        """Let time pass, for Discord's interaction tokens too."""
        self.discord.time_offset += timedelta(**duration)
        self.discord.age_tokens(timedelta(**duration))

    async def start(self):
        self.app = await self._running.enter_async_context(
            open_app(self.database, self.now, SECRET)
        )
        await skip_fsync(self.app)
        self.app.job_runner.best_known_seconds = 0.05
        links = self.web_url and await open_links(self.app, self.web_url, secret=SECRET)
        self.app.part(Activity).client_secret = self.client_secret
        self.client = client = AppleBot(self.app, links)
        for job in client.jobs:
            job.change_interval(seconds=TICK_SECONDS)
            job.coro = _one_at_a_time(job.coro)
        self._running.push_async_callback(self._close, asyncio.create_task(self._connect()))
        identifies = self.discord.gateway.identifies
        await self.discord.until(lambda: self.discord.gateway.identifies > identifies)
        await self.sees_every_server()

    async def stop(self):
        await self._running.aclose()

    async def restart(self, at=None):
        await self.stop()
        if at:
            self.set_time(at)
        await self.start()

    async def sees_every_server(self):
        def seen():
            return {guild.id for guild in self.client.guilds if not guild.unavailable}

        wanted = {guild.id for guild in self.discord.joined_guilds if guild.available}
        await self.discord.until(lambda: seen() == wanted)

    @property
    def is_answering(self):
        return bool(self.client.dispatcher.queues.by_user)

    async def settle(self):
        """Wait until all that is due now is done, so that a test can say what was not sent."""
        # Twice, as what one job sends may leave work for another.
        for _ in range(2):
            async with asyncio.timeout(self.discord.patience):
                await asyncio.gather(*(job() for job in self.client.jobs))
            await self.discord.until(lambda: not self.client.sender.busy)
        await self.discord.until(lambda: not self.is_answering)

    async def settle_at(self, text):
        self.set_time(text)
        await self.settle()

    async def _connect(self):
        await self.client.start(self.discord.token)

    async def _close(self, connection):
        connection.cancel()
        with suppress(asyncio.CancelledError):
            await connection
        await self.client.close()


def _one_at_a_time(tick):
    """`settle` runs a job out of turn, and the bot never runs one beside itself."""
    turn = asyncio.Lock()

    async def in_turn():
        async with turn:
            await tick()

    return in_turn
