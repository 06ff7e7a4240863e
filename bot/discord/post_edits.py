"""Edits each day's post as its scores come in.

An interaction's token lasts 15 minutes. A public reply is the bot's own message all the same, so
the post that a `/daily` made is edited through its channel, as a scheduled one is.
"""

from dataclasses import replace
from functools import partial

from bot.core.permissions import Permission
from bot.discord import permissions
from bot.discord.fallbacks import as_text
from bot.discord.sender import Sender
from bot.features.posts import edits as post_edits
from bot.features.posts.model import StalePost
from bot.screens.daily import edited_post


async def edit_posts(sender: Sender) -> None:
    if not sender.client.is_ready():
        return
    for post in await post_edits.next_round(sender.app):
        name = f"Editing post {post.message.message_id} in server {post.server_id}"
        # Judged from the cache, because refused requests count towards a ban.
        guild = sender.tracker.guild(post.server_id)
        if Permission.VIEW_CHANNEL not in permissions.missing_in(guild, post.message.channel_id):
            sender.start(name, partial(_edit, sender, post))
            await sender.wait_for_room()


async def _edit(sender: Sender, post: StalePost) -> None:
    """A failure needs no recording: the round has already put the next try off."""
    channel_id, message_id, has_picture = post.message
    screen, digest = await edited_post(sender.app, post)
    screen = replace(screen, attachments=()) if has_picture else as_text(screen)
    if digest == post.digest or await sender.edit(channel_id, message_id, screen):
        await post_edits.record_shown(sender.app, post, digest)
    else:
        await post_edits.record_deleted(sender.app, post)
