"""Sends the lines about leads and winners, and corrects or deletes one that is no longer true."""

import logging
import math
from datetime import datetime, timedelta
from functools import partial

import discord
from cachetools import TLRUCache

from bot.core.app import App
from bot.discord import permissions
from bot.discord.background import Background
from bot.discord.errors import REQUEST_FAILURES, ErrorCode
from bot.discord.guilds import GuildTracker
from bot.discord.messages import buttons_of
from bot.features.announcements import rules as announcement_rules
from bot.features.announcements.model import Line
from bot.screens.announcements import announcement

_RETRY_GAP = timedelta(seconds=30)
# Refused requests count towards a ban of the bot's address.
_RETRY_AFTER_REFUSAL = timedelta(minutes=15)
_DELETED = (ErrorCode.UNKNOWN_CHANNEL, ErrorCode.UNKNOWN_MESSAGE)

log = logging.getLogger(__name__)


class Announcements:
    def __init__(
        self, client: discord.Client, tracker: GuildTracker, app: App, background: Background
    ) -> None:
        self._client = client
        self._tracker = tracker
        self._app = app
        self._background = background
        # How long each line that has failed is left alone, by its id.
        self._put_off = TLRUCache[int, timedelta, datetime](
            math.inf, lambda _, wait, now: now + wait, app.now
        )

    async def tick(self) -> None:
        if not self._client.is_ready():
            return
        await announcement_rules.note_leads(self._app, self._can_post)
        # Asked before reading, as a line that is sent meanwhile would still look unsent.
        busy = self._background.busy
        for line in await announcement_rules.stale(self._app):
            # One at a time in each server, which keeps them in order and within Discord's limits.
            name = f"An announcement in server {line.server_id}"
            is_due = name not in busy and line.id not in self._put_off
            if is_due and self._tracker.guild(line.server_id):
                busy.add(name)
                self._background.start(name, partial(self._refresh, line))

    def _can_post(self, server_id: int, channel_id: int) -> bool:
        return not permissions.missing_in(self._tracker.guild(server_id), channel_id)

    async def _refresh(self, line: Line) -> None:
        try:
            message_id = await self._show(line)
        except REQUEST_FAILURES as error:
            if getattr(error, "code", None) not in _DELETED:
                log.warning("A line in server %d was not shown: %s", line.server_id, error)
                is_refused = isinstance(error, discord.Forbidden)
                self._put_off[line.id] = _RETRY_AFTER_REFUSAL if is_refused else _RETRY_GAP
                return
            message_id = None
        await announcement_rules.record_shown(self._app, line, message_id)

    async def _show(self, line: Line) -> int | None:
        """The id of its message, if it now has one."""
        channel = self._client.get_partial_messageable(line.channel_id)
        await self._background.wait_for_lull()
        content = await announcement_rules.content_of(self._app, line)
        if content is None:
            if line.message_id:
                await channel.get_partial_message(line.message_id).delete()
            return None
        screen = announcement(self._app, content)
        if line.message_id:
            await channel.get_partial_message(line.message_id).edit(content=screen.text)
            return line.message_id
        nonce = f"{line.id:x}a{line.channel_id:x}"
        return (await channel.send(screen.text, view=buttons_of(screen), nonce=nonce)).id
