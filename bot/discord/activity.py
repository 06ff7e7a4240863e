"""Discord's side of the Activity: its login and its instances."""

import asyncio
import logging
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.core.app import NO_SERVER
from bot.core.refusals import RefusedError
from bot.discord.errors import REQUEST_FAILURES
from bot.discord.sender import Sender
from bot.discord.shielding import shielded
from bot.features.activity.refusals import ActivityReason
from bot.features.activity.rules import Activity, Location, Visitor
from bot.play.players.model import Player

# The page gives up on a request after 12 seconds.
LOGIN_SECONDS = 10
# Discord does not say how soon a player who has just joined is listed in the instance.
RETRY_WAITS_SECONDS = (0.3, 0.7, 1.5)
# Requests answered with 401 or 429 count towards a ban of the bot's address.
_PAUSE_SECONDS = 60
# It becomes part of a path, so it may hold no dot or slash.
_INSTANCE_ID = re.compile(r"[\w-]{1,200}", re.ASCII)
_IN_SERVER = "gc"

log = logging.getLogger(__name__)


def turn_on(activity: Activity, sender: Sender) -> None:
    """If both the operator and the developer portal have asked for it."""
    secret, is_enabled = activity.client_secret, sender.client.application_flags.embedded
    activity.login = DiscordLogin(sender, secret) if secret and is_enabled else None
    if activity.is_on:
        log.info("The Activity is on")
    elif secret:
        log.warning(
            "The Activity is off. Turn on Enable Activities in the developer portal, and restart"
        )
    elif is_enabled:
        log.warning(
            "Activities are enabled in the developer portal, but the Activity will not open "
            "without DISCORD_CLIENT_SECRET and a lasting address. See docs/running.md"
        )


class DiscordLogin:
    """The implementation of `bot.features.activity.rules.Login`."""

    def __init__(self, sender: Sender, secret: str) -> None:
        assert sender.client.application_id
        self.client_id = sender.client.application_id
        self._client = sender.client
        self._sender = sender
        self._secret = secret
        self._paused_until = 0.0
        self._paused_for = ActivityReason.UNREACHABLE

    async def identify(self, code: str, instance_id: str) -> Visitor:
        async with self._asking():
            # discord.py's own session would send the bot's token in place of the player's.
            agent = {"User-Agent": self._client.http.user_agent}
            async with aiohttp.ClientSession(headers=agent) as session:
                access_token = await self._exchange(session, code)
                bearer = {"Authorization": f"Bearer {access_token}"}
                response = await session.get(
                    f"{Route.BASE}/users/@me", headers=bearer, raise_for_status=True
                )
                user = await response.json()
            location = await self._locate(int(user["id"]), instance_id)
            player = await self._player(user, location)
            return Visitor(player, location, access_token, user.get("locale"))

    async def locate(self, user_id: int, instance_id: str) -> Location:
        async with self._asking():
            return await self._locate(user_id, instance_id)

    @asynccontextmanager
    async def _asking(self) -> AsyncIterator[None]:
        if self._client.is_closed():
            raise RefusedError(ActivityReason.UNREACHABLE)
        try:
            async with asyncio.timeout(LOGIN_SECONDS):
                yield
        except (*REQUEST_FAILURES, ValueError, KeyError) as error:
            # Not the error itself, which may quote a request's headers or an answer's body.
            cause = getattr(error, "status", None) or type(error).__name__
            log.warning("Discord did not confirm a login to the Activity (%s)", cause)
            raise RefusedError(ActivityReason.UNREACHABLE) from None

    async def _exchange(self, session: aiohttp.ClientSession, code: str) -> str:
        """A code works once, so this is never repeated."""
        if time.monotonic() < self._paused_until:
            raise RefusedError(self._paused_for)
        form = {
            "client_id": str(self.client_id),
            "client_secret": self._secret,
            "grant_type": "authorization_code",
            "code": code,
        }
        response = await session.post(f"{Route.BASE}/oauth2/token", data=form)
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            self._pause(ActivityReason.UNREACHABLE)
        elif response.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED):
            if (await response.json()).get("error") != "invalid_client":
                raise RefusedError(ActivityReason.BAD_CODE)
            log.error(
                "Discord refused DISCORD_CLIENT_SECRET. Press Reset Secret on your application's "
                "OAuth2 page, use the new one, and restart"
            )
            self._pause(ActivityReason.BAD_SECRET)
            raise RefusedError(ActivityReason.BAD_SECRET)
        response.raise_for_status()
        return str((await response.json())["access_token"])

    def _pause(self, reason: ActivityReason) -> None:
        self._paused_until, self._paused_for = time.monotonic() + _PAUSE_SECONDS, reason

    async def _locate(self, user_id: int, instance_id: str) -> Location:
        if not _INSTANCE_ID.fullmatch(instance_id):
            raise RefusedError(ActivityReason.NOT_IN_INSTANCE)
        path = "/applications/{id}/activity-instances/{instance}"
        route = Route("GET", path, id=self.client_id, instance=instance_id)
        for wait in (0, *RETRY_WAITS_SECONDS):
            await asyncio.sleep(wait)
            await self._sender.pace()
            try:
                instance = await shielded(self._client, self._client.http.request(route))
            except discord.NotFound:
                continue
            if str(user_id) in instance["users"]:
                place = instance["location"]
                server_id = int(place["guild_id"]) if place["kind"] == _IN_SERVER else None
                return Location(server_id, int(place["channel_id"]))
        raise RefusedError(ActivityReason.NOT_IN_INSTANCE)

    async def _player(self, user: dict[str, Any], location: Location) -> Player:
        """They play in the server only if both they and the bot are members of it."""
        user_id, name = int(user["id"]), user.get("global_name") or user["username"]
        server_id, client = location.server_id, self._client
        # While the bot is connecting, its own list of servers is not complete.
        if server_id and (client.get_guild(server_id) or not client.is_ready()):
            await self._sender.pace()
            try:
                member = await shielded(client, client.http.get_member(server_id, user_id))
            except (discord.NotFound, discord.Forbidden):
                return Player(NO_SERVER, user_id, name)
            return Player(server_id, user_id, member.get("nick") or name)
        return Player(NO_SERVER, user_id, name)
