"""Sends the lines about leads and winners, and corrects or deletes one that is no longer true."""

from functools import partial

from bot.discord import permissions
from bot.discord.sender import Sender
from bot.features.announcements import rules as announcement_rules
from bot.features.announcements.model import Line
from bot.screens.announcements import announcement


async def announce(sender: Sender) -> None:
    def can_post(server_id: int, channel_id: int) -> bool:
        return not permissions.missing_in(sender.tracker.guild(server_id), channel_id)

    if not sender.client.is_ready():
        return
    await announcement_rules.note_leads(sender.app, can_post)
    # Asked before reading, as a line that is sent meanwhile would still look unsent.
    busy = sender.busy
    # A channel gets one a tick, and in order, but a line that has failed holds up no other.
    served: set[int] = set()
    for line in await announcement_rules.stale(sender.app):
        name = f"Announcement {line.id} in channel {line.channel_id}"
        has_turn = line.channel_id not in served and sender.tracker.guild(line.server_id)
        if has_turn and (name in busy or sender.start(name, partial(_show, sender, line))):
            served.add(line.channel_id)


async def _show(sender: Sender, line: Line) -> None:
    app, channel_id, message_id = sender.app, line.channel_id, line.message_id
    content = await announcement_rules.content_of(app, line)
    if content is None:
        if message_id:
            await sender.delete(channel_id, message_id)
        message_id = None
    elif message_id is None:
        nonce = f"{line.id:x}a{channel_id:x}"
        message_id = (await sender.send(channel_id, announcement(app, content), nonce)).id
    elif not await sender.edit(channel_id, message_id, announcement(app, content)):
        message_id = None
    await announcement_rules.record_shown(app, line, message_id)
