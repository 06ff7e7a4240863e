"""What a member may do in a channel, judged from the channels that discord.py has cached."""

import discord

from bot.discord import permissions

Channel = discord.abc.GuildChannel | discord.Thread


def everyone_sees(channel: Channel) -> bool:
    """True if no member's roles could hide it from them."""
    if isinstance(channel, discord.Thread):
        return bool(channel.parent and not channel.is_private() and everyone_sees(channel.parent))
    needed = _needed_to_see(channel)
    denials = (overwrite.pair()[1] for overwrite in channel.overwrites.values())
    is_denied = any((denied & needed).value for denied in denials)
    return not is_denied and channel.permissions_for(channel.guild.default_role) >= needed


def sees(member: discord.Member, channel: Channel) -> bool:
    granted = channel.permissions_for(member)
    # The bot is not told who is in a private thread.
    if isinstance(channel, discord.Thread) and channel.is_private() and not granted.manage_threads:
        return False
    return granted >= _needed_to_see(channel)


def may_post(member: discord.Member, channel_id: int) -> bool:
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None or member.pending or not sees(member, channel):
        return False
    return permissions.may_send(channel.permissions_for(member), channel)


def _needed_to_see(channel: Channel) -> discord.Permissions:
    """A voice channel's chat is closed to anyone who may not connect."""
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return discord.Permissions(view_channel=True, connect=is_voice)
