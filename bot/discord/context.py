"""From an interaction to a handler's context and arguments."""

from contextlib import AbstractContextManager
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.core.app import NO_SERVER, App
from bot.core.permissions import Permission
from bot.discord import permissions
from bot.features.difficulty.rules import Upload
from bot.features.sign_in.links import Dragging, Links
from bot.i18n import Language, Medium, best_language, reading
from bot.play.places.model import PlaceType
from bot.play.players.model import Player
from bot.screens.context import Context


def player_of(interaction: discord.Interaction, user: discord.abc.User) -> Player:
    """A private chat has no id but its channel's, which no server can share."""
    chat_id = interaction.channel_id if interaction.context.private_channel else None
    return Player(interaction.guild_id or chat_id or NO_SERVER, user.id, user.display_name)


def context_of(
    interaction: discord.Interaction, app: App, place_type: PlaceType, links: Links | None
) -> Context:
    held = interaction.permissions
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    data: Any = interaction.data or {}
    resolved = data.get("resolved", {})
    named, members = resolved.get("users", {}), resolved.get("members", {})
    return Context(
        app=app,
        player=player_of(interaction, interaction.user),
        channel_id=interaction.channel_id or 0,
        manages_server=held.manage_guild or held.administrator,
        moderates=moderates(held),
        missing_permissions=partial(_missing_permissions, interaction, guild),
        may_ping_any_role=partial(permissions.may_ping_any_role, guild),
        place_type=place_type,
        in_private_chat=interaction.context.private_channel,
        bots=frozenset(int(user_id) for user_id, user in named.items() if user.get("bot")),
        outsiders=frozenset(int(each) for each in named if guild and each not in members),
        device_language=_device_language(interaction),
        dragging=Dragging.of(links),
        may_post=_may_post(interaction, place_type),
        role_exists=lambda role_id: not guild or guild.unavailable or bool(guild.get_role(role_id)),
    )


def moderates(held: discord.Permissions) -> bool:
    return held.moderate_members or held.manage_guild or held.administrator


def reading_for(
    interaction: discord.Interaction, app: App, medium: Medium | None = None
) -> AbstractContextManager[None]:
    """Write for whoever sent the interaction, inside the block."""
    device = _device_language(interaction)
    return reading(app.languages.of_user(interaction.user.id) or device, medium, device)


def _may_post(interaction: discord.Interaction, place_type: PlaceType) -> bool:
    if not interaction.guild_id:
        return True
    held = interaction.permissions
    # Discord would make the answer private, and say nothing of it.
    is_barred = not (interaction.is_guild_integration() or held.use_external_apps)
    if place_type is PlaceType.GROUP and is_barred:
        return False
    return permissions.may_send(held, interaction.channel)


def _device_language(interaction: discord.Interaction) -> Language:
    return best_language(interaction.locale.value)


def upload_of(attachment: discord.Attachment) -> Upload:
    async def read() -> bytes:
        try:
            return await attachment.read()
        except (discord.HTTPException, aiohttp.ClientError) as error:
            raise OSError("Discord did not hand it over, so try again") from error

    return Upload(attachment.filename, attachment.size, read)


def _missing_permissions(
    interaction: discord.Interaction, guild: discord.Guild | None, channel_id: int
) -> list[Permission]:
    if channel_id != interaction.channel_id or (guild and guild.get_channel(channel_id)):
        return permissions.missing_in(guild, channel_id)
    # A thread, or a server that is still loading: Discord has worked it out for us.
    granted, thread = interaction.app_permissions, interaction.channel
    missing = permissions.missing_from(granted, thread)
    if not isinstance(thread, discord.Thread):
        return missing
    shut_out = thread.locked or (
        thread.is_private() and not (guild and guild.get_thread(thread.id))
    )
    if shut_out and not granted.manage_threads:
        missing.append(Permission.MANAGE_THREADS)
    return missing
