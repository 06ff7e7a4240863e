"""Asking Discord about an installation, for `init` and `doctor`. It opens no gateway session."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.core.permissions import Permission
from bot.discord import permissions
from bot.discord.connection import BadTokenError, silence_voice_warnings
from bot.discord.errors import REQUEST_FAILURES
from bot.discord.time_check import explain


class UnreachableError(Exception):
    """Discord did not answer, or not as it should."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Discord could not be reached ({cause}). Check the network.")


class Inspector:
    def __init__(self, client: discord.Client) -> None:
        assert client.user
        assert client.application_id
        self._client = client
        self.user = client.user
        self.has_activities = client.application_flags.embedded
        self.invite_link = permissions.invite_link(client.application_id)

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
