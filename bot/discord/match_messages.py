"""Keeps the public messages of each challenge and event in step with it.

A message that somebody has deleted is not sent again. The match goes on, and its ending is told.
"""

import logging
import math
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial

import discord
from cachetools import LRUCache, TTLCache

from bot.core.app import App
from bot.discord.background import Background
from bot.discord.errors import REQUEST_FAILURES, ErrorCode
from bot.discord.messages import buttons_of, mentions_of
from bot.features.matches import messages as match_messages
from bot.features.matches.model import CHALLENGE, EVENT, Match, Phase
from bot.play.kinds import Kind
from bot.screens.challenges import challenge_post
from bot.screens.events import event_post
from bot.screens.match_posts import MatchPost
from bot.screens.screen import Screen

PRESENTERS: dict[Kind, Callable[[App, Match], Awaitable[MatchPost]]] = {
    CHALLENGE.kind: challenge_post,
    EVENT.kind: event_post,
}

# A channel takes about five messages or edits in five seconds, and races need theirs.
_CHANNEL_GAP = timedelta(seconds=2)
_RETRY = timedelta(seconds=30)
# Refused requests count towards a ban of the bot's address.
_RETRY_AFTER_REFUSAL = timedelta(minutes=15)
_REMEMBERED_MESSAGES = 500

log = logging.getLogger(__name__)


class MatchMessages:
    def __init__(self, client: discord.Client, app: App, background: Background) -> None:
        self._client = client
        self._app = app
        self._background = background
        # By message id, to spare an edit that would change nothing.
        self._shown = LRUCache[int, Screen](_REMEMBERED_MESSAGES)
        self._used_channels = TTLCache[int, None, datetime](math.inf, _CHANNEL_GAP, app.now)

    async def tick(self) -> None:
        for match in await match_messages.due(self._app):
            channel_id, name = match.channel_id, f"A match's message in channel {match.channel_id}"
            is_free = not (channel_id in self._used_channels or self._background.is_busy(name))
            if channel_id and is_free:
                self._background.start(name, partial(self._refresh, match, channel_id))

    async def _refresh(self, listed: Match, channel_id: int) -> None:
        app, as_of = self._app, self._app.now()
        # An earlier look may have sent its message since the list was read.
        match = await match_messages.afresh(app, listed)
        try:
            await self._show(match, channel_id, await PRESENTERS[match.rules.kind](app, match))
        except REQUEST_FAILURES as error:
            log.warning("Match %d's message could not be shown: %s", match.id, error)
            retry = _RETRY_AFTER_REFUSAL if isinstance(error, discord.Forbidden) else _RETRY
            is_gone = getattr(error, "code", None) == ErrorCode.UNKNOWN_CHANNEL
            await match_messages.record_failure(app, match, None if is_gone else retry)
        except Exception:
            await match_messages.record_failure(app, match, _RETRY_AFTER_REFUSAL)
            raise
        else:
            await match_messages.record_shown(app, match, as_of)

    async def _show(self, match: Match, channel_id: int, post: MatchPost) -> None:
        app, message_id = self._app, match.message_id
        if message_id:
            await self._edit(channel_id, message_id, post.message)
        elif match.phase(app.now()) in (Phase.UPCOMING, Phase.OPEN):
            message_id = await self._send(channel_id, post.message, f"{match.id:x}m")
            await match_messages.record_message(app, match, channel_id, message_id)
        if post.ending and match.ending_id:
            await self._edit(channel_id, match.ending_id, post.ending)
        elif post.ending and not await match_messages.ends_quietly(app, match):
            ending_id = await self._send(channel_id, post.ending, f"{match.id:x}e", message_id)
            await match_messages.record_ending(app, match, ending_id)
            if message_id:
                # If its thread was archived, the ending has opened it again.
                await self._edit(channel_id, message_id, post.message)

    async def _send(
        self, channel_id: int, screen: Screen, nonce: str, reply_to: int | None = None
    ) -> int:
        """With the nonce, a crash before the message is recorded pings nobody twice."""
        channel = self._client.get_partial_messageable(channel_id)
        send = partial(
            channel.send,
            screen.text,
            view=buttons_of(screen),
            allowed_mentions=mentions_of(screen),
            nonce=f"{nonce}{channel_id:x}",
        )
        await self._take_turn(channel_id)
        if reply_to and self._may_reply(channel_id):
            replied = channel.get_partial_message(reply_to).to_reference(fail_if_not_exists=False)
            message = await send(reference=replied)
        else:
            message = await send()
        if message.content == screen.text:
            self._shown[message.id] = screen
        return message.id

    async def _edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        if self._shown.get(message_id) == screen:
            return
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await self._take_turn(channel_id)
        try:
            # An edit notifies nobody, but it undoes any mention that it does not allow.
            await message.edit(
                content=screen.text, view=buttons_of(screen), allowed_mentions=mentions_of(screen)
            )
        except discord.HTTPException as error:
            if error.code == ErrorCode.THREAD_ARCHIVED:
                return
            if not isinstance(error, discord.NotFound):
                raise
        self._shown[message_id] = screen

    async def _take_turn(self, channel_id: int) -> None:
        self._used_channels[channel_id] = None
        await self._background.pace()

    def _may_reply(self, channel_id: int) -> bool:
        """Discord refuses a reply from a bot that may not read the channel's history."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return False
        return channel.permissions_for(channel.guild.me).read_message_history
