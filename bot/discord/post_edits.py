"""Edits each day's post as its scores come in.

An interaction's token lasts 15 minutes. A public reply is the bot's own message all the same, so
the post that a `/daily` made is edited through its channel, as a scheduled one is.
"""

import logging
from functools import partial

import discord

from bot.core.app import App
from bot.core.permissions import Permission
from bot.discord import permissions
from bot.discord.background import Background
from bot.discord.errors import REQUEST_FAILURES, ErrorCode
from bot.discord.fallbacks import as_text, with_fallbacks
from bot.discord.guilds import GuildTracker
from bot.discord.messages import buttons_of
from bot.features.posts import edits as post_edits
from bot.features.posts.model import StalePost
from bot.screens.daily import edited_post
from bot.screens.screen import Screen

_DELETED = (ErrorCode.UNKNOWN_CHANNEL, ErrorCode.UNKNOWN_MESSAGE)

log = logging.getLogger(__name__)


class PostEdits:
    def __init__(
        self, client: discord.Client, tracker: GuildTracker, app: App, background: Background
    ) -> None:
        self._client = client
        self._tracker = tracker
        self._app = app
        self._background = background

    async def tick(self) -> None:
        if not self._client.is_ready():
            return
        for post in await post_edits.next_round(self._app):
            name = f"Editing post {post.message.message_id} in server {post.server_id}"
            # When error 30046 comes as a 429, discord.py waits as long as it says and tries again.
            if self._can_see(post) and not self._background.is_busy(name):
                await self._background.wait_for_lull()
                self._background.start(name, partial(self._refresh, post))

    def _can_see(self, post: StalePost) -> bool:
        """Judged from the cache, because refused requests count towards a ban."""
        guild = self._tracker.guild(post.server_id)
        return Permission.VIEW_CHANNEL not in permissions.missing_in(guild, post.message.channel_id)

    async def _refresh(self, post: StalePost) -> None:
        """A failure needs no recording: the round has already put the next try off."""
        screen, digest = await edited_post(self._app, post)
        try:
            if digest != post.digest:
                await with_fallbacks(partial(self._edit, post), screen)
        except REQUEST_FAILURES as error:
            if getattr(error, "code", None) in _DELETED:
                await post_edits.record_deleted(self._app, post)
            else:
                log.warning("The post in server %d was not edited: %s", post.server_id, error)
        else:
            await post_edits.record_shown(self._app, post, digest)

    async def _edit(self, post: StalePost, screen: Screen) -> None:
        """It names no attachments, so the picture stays as it is."""
        channel_id, message_id, has_picture = post.message
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await message.edit(
            content=(screen if has_picture else as_text(screen)).text,
            view=buttons_of(screen),
            allowed_mentions=discord.AllowedMentions.none(),
        )
