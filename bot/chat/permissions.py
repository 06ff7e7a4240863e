"""What the bot needs in a channel."""

import discord

NEEDED = discord.Permissions(view_channel=True, send_messages=True, attach_files=True)


def missing_from(granted: discord.Permissions, *, in_thread: bool) -> list[str]:
    """The names, as Discord's settings show them, of what is lacking to post a board."""
    held = {"View Channel": granted.view_channel}
    if in_thread:
        held["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        held["Send Messages"] = granted.send_messages
    held["Attach Files"] = granted.attach_files
    return [name for name, is_held in held.items() if not is_held]


def missing_in(guild: discord.Guild | None, channel_id: int) -> list[str]:
    """Judged from the cache. A channel that is not in it is one that the bot cannot see."""
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if guild is None or channel is None:
        return ["View Channel"]
    in_thread = isinstance(channel, discord.Thread)
    return missing_from(channel.permissions_for(guild.me), in_thread=in_thread)


def may_ping_any_role(guild: discord.Guild | None, channel_id: int) -> bool:
    channel = guild.get_channel(channel_id) if guild else None
    return bool(guild and channel and channel.permissions_for(guild.me).mention_everyone)
