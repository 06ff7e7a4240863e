"""What the page asks of Discord: the implementation of `bot.play.places.chat.Chat`."""

import asyncio
import logging
import math
from collections.abc import Set
from datetime import datetime, timedelta

import discord
from cachetools import TTLCache

from bot.discord import member_permissions, permissions, roles
from bot.discord.errors import REQUEST_FAILURES
from bot.discord.sender import Sender
from bot.discord.shielding import shielded
from bot.discord.shown_boards import ShownBoards
from bot.features.matches.refusals import RoleReason
from bot.i18n import Medium, reading
from bot.play.games.views import GameView
from bot.play.places.chat import Access, Chat
from bot.play.players.model import Player
from bot.screens.sharing import result_card

# A player is waiting for the answer.
ASKING_SECONDS = 5
# The home screen polls, and Discord does not tell the bot when a member's roles change.
ROLES_LIFE = timedelta(minutes=1)

log = logging.getLogger(__name__)


class Bridge(Chat):
    def __init__(self, sender: Sender, boards: ShownBoards) -> None:
        super().__init__(sender.app)
        self._client = sender.client
        self._sender = sender
        self._boards = boards
        self._members = TTLCache[tuple[int, int], discord.Member | Access, datetime](
            math.inf, ROLES_LIFE, sender.app.now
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
                asking = self._sender.fetch_member(guild, player.user_id)
                return await shielded(self._client, asking) or Access.LEFT_SERVER
        except REQUEST_FAILURES as error:
            log.warning("Discord did not say who is in server %d: %r", guild.id, error)
            return Access.UNKNOWN

    async def share(self, player: Player, view: GameView, streak: int, channel_id: int) -> bool:
        with reading(medium=Medium.MARKDOWN):
            card = result_card(self._app, player, view, streak)
        try:
            await self._sender.send(channel_id, card)
        except REQUEST_FAILURES as error:
            log.warning("A result could not be shared in channel %d: %r", channel_id, error)
            return False
        return True

    def game_changed(self, game_id: int, *, is_over: bool) -> None:
        self._boards.mark_outdated(game_id, is_over=is_over)
