"""From an interaction to who is asking, and what they brought."""

from functools import partial

import aiohttp
import discord

from bot.chat import permissions
from bot.game.arcade import NO_SERVER, Arcade
from bot.game.rating import Upload
from bot.screens.caller import Caller
from bot.store.members import Player


def player_of(interaction: discord.Interaction, user: discord.abc.User) -> Player:
    return Player(interaction.guild_id or NO_SERVER, user.id, user.display_name)


def caller_of(interaction: discord.Interaction, arcade: Arcade) -> Caller:
    # A server can open any command to anyone, so the permission is checked here as well.
    held = interaction.permissions
    return Caller(
        arcade=arcade,
        player=player_of(interaction, interaction.user),
        channel_id=interaction.channel_id or 0,
        manages_server=held.manage_guild or held.administrator,
        missing_permissions=partial(_missing_permissions, interaction),
    )


def upload_of(attachment: discord.Attachment) -> Upload:
    async def read() -> bytes:
        try:
            return await attachment.read()
        except (discord.HTTPException, aiohttp.ClientError) as error:
            raise OSError("Discord did not hand it over, so try again") from error

    return Upload(attachment.filename, attachment.size, read)


def _missing_permissions(interaction: discord.Interaction, channel_id: int) -> list[str]:
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if channel_id == interaction.channel_id and not (guild and guild.get_channel(channel_id)):
        # A thread, or a server that is still loading: Discord has worked it out for us.
        in_thread = isinstance(interaction.channel, discord.Thread)
        return permissions.missing_from(interaction.app_permissions, in_thread=in_thread)
    return permissions.missing_in(guild, channel_id)
