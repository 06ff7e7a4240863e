"""Asking Discord about an installation, for `init` and `doctor`. It opens no gateway session."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord.http import Route

from bot.core.permissions import Permission
from bot.discord import permissions
from bot.discord.connection import BadTokenError, silence_voice_warnings
from bot.discord.errors import REQUEST_FAILURES
from bot.discord.time_check import explain

_SERVER_INSTALL, _USER_INSTALL = "0", "1"


class UnreachableError(Exception):
    """Discord did not answer, or not as it should."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Discord could not be reached ({cause}). Check the network.")


class Inspector:
    def __init__(self, client: discord.Client) -> None:
        assert client.user
        assert client.application
        self._client = client
        self.user = client.user
        self.has_activities = client.application_flags.embedded
        self.invite_link = permissions.invite_link(client.application.id)
        self.install_link = permissions.install_link(client.application.id)
        self.allows_user_installs = client.application.user_integration_config is not None

    async def allow_user_installs(self) -> bool:
        """False if Discord refuses. The settings for servers are sent back as they are."""
        route = Route("GET", "/applications/@me")
        installs = (await self._client.http.request(route)).get("integration_types_config", {})
        edited = {_SERVER_INSTALL: {}, **installs, _USER_INSTALL: {}}
        try:
            await self._client.http.edit_application_info(
                reason=None, payload={"integration_types_config": edited}
            )
        except discord.HTTPException:
            return False
        return True

    async def missing_permissions(self, server_id: int, channel_id: int) -> list[Permission] | None:
        """None if the channel, or the bot's place in the server, is gone."""
        try:
            guild = await self._client.fetch_guild(server_id, with_counts=False)
            channel = await guild.fetch_channel(channel_id)
            me = await guild.fetch_member(self.user.id)
        except discord.Forbidden:
            return [Permission.VIEW_CHANNEL]
        except discord.NotFound:
            return None
        return permissions.missing_from(channel.permissions_for(me), channel)


@asynccontextmanager
async def inspecting(token: str) -> AsyncIterator[Inspector]:
    silence_voice_warnings()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
            yield Inspector(client)
        except discord.LoginFailure as error:
            raise BadTokenError from error
        except REQUEST_FAILURES as error:
            raise UnreachableError(explain(error)) from error
