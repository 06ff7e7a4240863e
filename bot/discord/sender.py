"""Sends, edits and deletes the messages that nobody asked for, within Discord's limits."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

from bot.core.app import App
from bot.discord.background import Background
from bot.discord.errors import ErrorCode
from bot.discord.fallbacks import edit_to, with_fallbacks
from bot.discord.guilds import GuildTracker
from bot.discord.messages import buttons_of, files_of, mentions_of
from bot.screens.screen import Screen

# A channel takes about five messages or edits in five seconds. Past that, discord.py queues them,
# and a race's board would wait behind its scoreboards.
_CHANNEL_GAP = timedelta(seconds=1.25)
# A rest and then a tick. A job that has not asked again by then is no longer due.
_PLACE_KEPT_SECONDS = 3
_REMEMBERED = 2000
_DELETED = (ErrorCode.UNKNOWN_CHANNEL, ErrorCode.UNKNOWN_MESSAGE)
_LEFT = (ErrorCode.UNKNOWN_MEMBER, ErrorCode.UNKNOWN_USER)


class _Shown(NamedTuple):
    screen: Screen
    at: datetime
    has_picture: bool
    exists: bool


class _Turn(NamedTuple):
    at: datetime
    # The job that holds the channel, until it makes a request or ends.
    held_by: str | None = None


class Sender(Background):
    def __init__(self, client: discord.Client, app: App) -> None:
        super().__init__(app.now)
        self.client = client
        self.tracker = GuildTracker(client)
        self.app = app
        self._shown_by_message = LRUCache[int, _Shown](_REMEMBERED)
        self._turn_by_channel = LRUCache[int, _Turn](_REMEMBERED)
        self._first_in_line = TTLCache[int, str](
            _REMEMBERED, _PLACE_KEPT_SECONDS, lambda: app.now().timestamp()
        )

    def start_in(
        self, channel_id: int, name: str, job: Callable[[], Awaitable[None]], urgent: bool = False
    ) -> bool:
        """As `start`, but only once the channel has had its rest. Ask again at the next tick.

        The first to be turned away goes next, unless another is `urgent`.
        """
        if not self.is_free(name):
            return False
        is_first = self._first_in_line.setdefault(channel_id, name) == name
        last, now = self._turn_by_channel.get(channel_id), self.app.now()
        if (last and abs(now - last.at) < _CHANNEL_GAP) or not (is_first or urgent):
            return False
        if is_first:
            self._first_in_line.pop(channel_id, None)
        turn = self._turn_by_channel[channel_id] = _Turn(now, name)

        async def run() -> None:
            try:
                await job()
            finally:
                if self._turn_by_channel.get(channel_id) == turn:
                    del self._turn_by_channel[channel_id]

        return self.start(name, run)

    async def send(
        self,
        channel_id: int,
        screen: Screen,
        nonce: str | None = None,
        *,
        mentions: discord.AllowedMentions | None = None,
        link_url: str | None = None,
        reply_to: int | None = None,
    ) -> discord.Message:
        """For a few minutes, Discord answers a repeated `nonce` with the first message.

        So a crash before a message is recorded sends nothing twice. A nonce is matched across all
        of the bot's channels, and has 25 characters at most.
        """
        channel, reference = self.client.get_partial_messageable(channel_id), None
        if reply_to and self.may_read_history(channel_id):
            reference = channel.get_partial_message(reply_to).to_reference(fail_if_not_exists=False)

        async def attempt(screen: Screen) -> discord.Message:
            return await channel.send(
                screen.text,
                files=await files_of(screen),
                view=buttons_of(screen, link_url),
                allowed_mentions=mentions or mentions_of(screen),
                nonce=nonce,  # type: ignore[arg-type]
                reference=reference,  # type: ignore[arg-type]
            )

        await self._take_turn(channel_id)
        message = await with_fallbacks(attempt, screen)
        if message.content == screen.text:
            self._note(message.id, screen, message)
        return message

    async def edit(
        self, channel_id: int, message_id: int, screen: Screen, every: timedelta = timedelta.max
    ) -> bool:
        """False if somebody has deleted it. If it is right already, it is edited only `every`."""
        shown = self._shown_by_message.get(message_id)
        if shown and shown.screen == _words_of(screen) and self.app.now() - shown.at < every:
            return shown.exists
        await self._take_turn(channel_id)
        edit = self._message(channel_id, message_id).edit
        try:
            message = await edit_to(screen, edit, has_picture=bool(shown and shown.has_picture))
        except discord.NotFound as error:
            if error.code not in _DELETED:
                raise
            message = None
        self._note(message_id, screen, message)
        return message is not None

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._take_turn(channel_id)
        with suppress(discord.NotFound):
            await self._message(channel_id, message_id).delete()

    async def fetch_member(self, guild: discord.Guild, user_id: int) -> discord.Member | None:
        """None if they have left. Only the privileged members intent would tell the bot of that."""
        await self.pace()
        try:
            return await guild.fetch_member(user_id)
        except discord.NotFound as error:
            if error.code not in _LEFT:
                raise
            return None

    def may_read_history(self, channel_id: int) -> bool:
        """Discord asks this even of a bot that only replies to a message."""
        channel = self.client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return False
        return channel.permissions_for(channel.guild.me).read_message_history

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)

    def _note(self, message_id: int, screen: Screen, message: discord.Message | None) -> None:
        has_picture = bool(message and message.attachments)
        shown = _Shown(_words_of(screen), self.app.now(), has_picture, exists=bool(message))
        self._shown_by_message[message_id] = shown

    async def _take_turn(self, channel_id: int) -> None:
        await self.pace()
        self._turn_by_channel[channel_id] = _Turn(self.app.now())


def _words_of(screen: Screen) -> Screen:
    """Pictures cannot be compared, and a message's never changes."""
    return replace(screen, attachments=())
