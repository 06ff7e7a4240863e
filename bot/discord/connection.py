"""Staying connected to Discord, or to whatever stands in for it."""

import asyncio
import logging
import time
from collections.abc import Callable

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.core.app import App
from bot.core.tasks import log_errors
from bot.discord.client import AppleBot
from bot.discord.errors import REQUEST_FAILURES
from bot.discord.time_check import explain
from bot.features.operations import checkup
from bot.features.sign_in.links import Links

FIRST_WAIT_SECONDS = 1
# Discord resets the token of a bot that identifies 1,000 times in a day.
_LONGEST_WAIT_SECONDS = 120
_STEADY_AFTER_SECONDS = 600
PULSE_SECONDS = 15
_PASSING_FAULTS = (*REQUEST_FAILURES, discord.ConnectionClosed, discord.GatewayNotFound)

log = logging.getLogger(__name__)


class BadTokenError(Exception):
    """Discord does not know the token. Waiting will not help."""


class _ConnectingBot(AppleBot):
    def __init__(self, app: App, links: Links | None) -> None:
        super().__init__(app, links)
        self._tried_shards: set[int] = set()

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        # After a failure discord.py calls this again, recursively and without backing off.
        if shard_id in self._tried_shards:
            raise discord.GatewayNotFound
        self._tried_shards.add(shard_id)
        # Later reconnections use the default, which must not lead past a proxy.
        DiscordWebSocket.DEFAULT_GATEWAY = gateway
        await super().launch_shard(gateway, shard_id, initial=initial)


def use_api(base: str) -> None:
    """Send every request here. The gateway's address then comes from its `/gateway/bot`."""
    Route.BASE = base.rstrip("/")


def silence_voice_warnings() -> None:
    """The bot has no voice features, so the libraries that they need are not missed."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def stay_connected(
    app: App, token: str, links: Links | None, pulse: Callable[[], object]
) -> None:
    """Run until cancelled, calling `pulse` every few seconds while all is well.

    discord.py resumes by itself; this covers what it gives up on.
    """
    silence_voice_warnings()
    wait = FIRST_WAIT_SECONDS
    while True:
        began = time.monotonic()
        client = _ConnectingBot(app, links)
        cause: object = "the connection was closed"
        pulsing = asyncio.create_task(_pulse_while_healthy(client, app, pulse))
        try:
            await client.start(token)
        except discord.LoginFailure as error:
            raise BadTokenError from error
        except _PASSING_FAULTS as error:
            cause = explain(error)
        finally:
            pulsing.cancel()
            await client.close()
        if time.monotonic() - began > _STEADY_AFTER_SECONDS:
            wait = FIRST_WAIT_SECONDS
        log.warning("Not connected to Discord (%s). Trying again in %d s", cause, wait)
        await asyncio.sleep(wait)
        wait = min(wait * 2, _LONGEST_WAIT_SECONDS)


async def _pulse_while_healthy(client: AppleBot, app: App, pulse: Callable[[], object]) -> None:
    was_healthy = True
    while True:
        if client.is_ready() and client.is_connected() and app.time.is_confirmed:
            healthy = False
            with log_errors("The health check"):
                await checkup.prove_writable(app)
                pulse()
                healthy = True
            if healthy and not was_healthy:
                log.info("The health check passes again")
            was_healthy = healthy
            await asyncio.sleep(PULSE_SECONDS)
        else:
            await asyncio.sleep(1)
