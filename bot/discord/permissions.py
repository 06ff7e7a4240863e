"""What the bot needs in a channel."""

import discord

from bot.core.permissions import Permission

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    # To find a post that was sent just before a crash.
    read_message_history=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def install_link(application_id: int) -> str:
    """Adds the bot to a person's own account."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def missing_from(granted: discord.Permissions, channel: object) -> list[Permission]:
    """What is lacking to post a board in a channel of this type."""
    needed = (*_needed_to_send(channel), Permission.ATTACH_FILES)
    return [each for each in needed if not getattr(granted, each)]


def may_send(granted: discord.Permissions, channel: object) -> bool:
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        return False
    return all(getattr(granted, each) for each in _needed_to_send(channel))


def missing_in(guild: discord.Guild | None, channel_id: int) -> list[Permission]:
    """Judged from the cache. A channel that is not in it is one that the bot cannot see."""
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if guild is None or channel is None:
        return [Permission.VIEW_CHANNEL]
    return missing_from(channel.permissions_for(guild.me), channel)


def may_ping_any_role(guild: discord.Guild | None, channel_id: int) -> bool:
    channel = guild.get_channel(channel_id) if guild else None
    return bool(guild and channel and channel.permissions_for(guild.me).mention_everyone)


def _needed_to_send(channel: object) -> tuple[Permission, ...]:
    if isinstance(channel, discord.Thread):
        return Permission.VIEW_CHANNEL, Permission.SEND_MESSAGES_IN_THREADS
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return Permission.VIEW_CHANNEL, Permission.CONNECT, Permission.SEND_MESSAGES
    return Permission.VIEW_CHANNEL, Permission.SEND_MESSAGES
