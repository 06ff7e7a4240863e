"""What the page asks of Discord: the implementation of `bot.play.places.chat.Chat`."""

import asyncio
import logging
import math
from collections.abc import Set
from datetime import datetime, timedelta
from functools import partial

import discord
from cachetools import TTLCache

from bot.core.app import App
from bot.discord import member_permissions, permissions, roles
from bot.discord.background import Background
from bot.discord.errors import REQUEST_FAILURES, ErrorCode
from bot.discord.messages import buttons_of, files_of
from bot.discord.shielding import shielded
from bot.discord.shown_boards import ShownBoard, ShownBoards
from bot.features.matches.refusals import RoleReason
from bot.i18n import Medium, reading
from bot.play.games.views import GameView
from bot.play.places.chat import Access, Chat
from bot.play.players.model import Player
from bot.screens.stats import result_card

# A player is waiting for the answer.
ASKING_SECONDS = 5
# The home screen polls, and Discord does not tell the bot when a member's roles change.
ROLES_LIFE = timedelta(minutes=1)

log = logging.getLogger(__name__)


class Bridge(Chat):
    def __init__(
        self, client: discord.Client, app: App, background: Background, boards: ShownBoards
    ) -> None:
        super().__init__(app)
        self._client = client
        self._background = background
        self._boards = boards
        self._members = TTLCache[tuple[int, int], discord.Member | Access, datetime](
            math.inf, ROLES_LIFE, app.now
        )

    async def access(self, player: Player, channel_id: int | None = None) -> Access:
        member = await self._fetch_member(player)
        if isinstance(member, Access):
            return member
        if channel_id is None:
            return Access.ALLOWED
        if permissions.missing_in(member.guild, channel_id):
            return Access.BOT_MAY_NOT_POST
        may_post = member_permissions.may_post(member, channel_id)
        return Access.ALLOWED if may_post else Access.MEMBER_MAY_NOT_POST

    async def visible_channels(self, player: Player, channel_ids: Set[int]) -> set[int]:
        """Discord is asked only if a channel is closed to somebody."""
        guild = self._client.get_guild(player.server_id)
        if guild is None:
            return set()
        channels = list(filter(None, map(guild.get_channel_or_thread, channel_ids)))
        public = {each.id for each in channels if member_permissions.everyone_sees(each)}
        if len(public) == len(channels):
            return public
        key = player.server_id, player.user_id
        if (member := self._members.get(key)) is None:
            member = await self._fetch_member(player)
            self._members[key] = member
        if isinstance(member, Access):
            return public
        return {each.id for each in channels if member_permissions.sees(member, each)}

    async def why_not_grant(self, author: Player, role_id: int) -> RoleReason | None:
        member = await self._fetch_member(author)
        if isinstance(member, Access):
            return RoleReason.UNREACHED
        return roles.why_not_grant(member, role_id)

    def place_name(self, server_id: int) -> str | None:
        guild = self._client.get_guild(server_id)
        return guild.name if guild else None

    async def _fetch_member(self, player: Player) -> discord.Member | Access:
        """The member, or else why there is none."""
        guild = self._client.get_guild(player.server_id)
        if guild is None or guild.unavailable or self._client.is_closed():
            return Access.UNKNOWN
        try:
            async with asyncio.timeout(ASKING_SECONDS):
                await self._background.pace()
                return await shielded(self._client, guild.fetch_member(player.user_id))
        except REQUEST_FAILURES as error:
            if getattr(error, "code", None) in (ErrorCode.UNKNOWN_MEMBER, ErrorCode.UNKNOWN_USER):
                return Access.LEFT_SERVER
            log.warning("Discord did not say who is in server %d: %r", guild.id, error)
            return Access.UNKNOWN

    async def share(self, player: Player, view: GameView, streak: int, channel_id: int) -> bool:
        with reading(medium=Medium.MARKDOWN):
            card = result_card(self._app, player, view, streak)
        files = await files_of(card)
        await self._background.pace()
        channel = self._client.get_partial_messageable(channel_id)
        try:
            await channel.send(card.text, files=files, view=buttons_of(card))
        except REQUEST_FAILURES as error:
            log.warning("A result could not be shared in channel %d: %r", channel_id, error)
            return False
        return True

    def game_changed(self, game_id: int, *, is_over: bool) -> None:
        self._boards.mark_outdated(game_id, self._app.now(), is_over=is_over)

    async def refresh_boards(self) -> None:
        for game_id, board in self._boards.due_for_refresh(self._app.now()):
            name = f"Bringing game {game_id}'s board up to date"
            if not self._background.is_busy(name):
                self._boards.mark_current(game_id)
                self._background.start(name, partial(_refresh, board))


async def _refresh(board: ShownBoard) -> None:
    try:
        await board.refresh()
    except REQUEST_FAILURES as error:
        # Its player may have dismissed it.
        log.debug("An old board stays: %s", error)
