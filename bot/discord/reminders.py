"""Sends the reminders that players asked for, by direct message."""

import asyncio
import logging
from functools import partial
from hashlib import blake2s

import aiohttp
import discord

from bot.core.app import App
from bot.discord.background import Background
from bot.discord.errors import ErrorCode
from bot.discord.fallbacks import with_fallbacks
from bot.discord.guilds import GuildTracker
from bot.discord.messages import buttons_of
from bot.features.groups import rules as group_rules
from bot.features.groups import text as group_text
from bot.features.preferences.languages import reminder_language
from bot.features.reminders import rules as reminder_rules
from bot.features.reminders.model import Reminder
from bot.features.reminders.rules import DueReminder
from bot.features.setup import rules as setup_rules
from bot.features.sign_in.links import Links
from bot.i18n import reading
from bot.play.players.model import Player
from bot.screens.reminders import left_server, reminder
from bot.screens.screen import Screen

# Discord may block a bot that opens many conversations quickly, so each is opened once, slowly.
_OPENING_GAP_SECONDS = 1
_UNREACHABLE = (
    ErrorCode.DIRECT_MESSAGES_CLOSED,
    ErrorCode.NO_SERVER_IN_COMMON,
    ErrorCode.UNKNOWN_USER,
    ErrorCode.UNKNOWN_CHANNEL,
)

log = logging.getLogger(__name__)


class Reminders:
    def __init__(
        self,
        client: discord.Client,
        tracker: GuildTracker,
        app: App,
        background: Background,
        links: Links | None,
    ) -> None:
        self._links = links
        self._client = client
        self._tracker = tracker
        self._app = app
        self._background = background
        self._opening = asyncio.Lock()

    async def tick(self) -> None:
        for due in await reminder_rules.due(self._app):
            guild = self._tracker.guild(due.server_id)
            if guild or await group_rules.is_open_group(self._app, due.server_id):
                await self._background.start_if_claimed(
                    f"A reminder for user {due.user_id} in server {due.server_id}",
                    partial(reminder_rules.claim, self._app, due.server_id, due.user_id),
                    partial(self._deliver, guild),
                )

    async def _deliver(self, guild: discord.Guild | None, claimed: DueReminder) -> None:
        """A group has no `guild`. Leaving one shows only as reminders that go unanswered."""
        due = claimed.reminder
        try:
            is_member = guild is None or await self._is_member(guild, due.user_id)
            if not is_member:
                await reminder_rules.opt_out(self._app, due.server_id, due.user_id)
            place = (await setup_rules.current(self._app, due.server_id)).server
            with reading(reminder_language(self._app, due)):
                name = guild.name if guild else str(group_text.NAME)
                screen = reminder(claimed, name, place) if is_member else left_server(name)
            await with_fallbacks(partial(self._send, claimed), screen)
        except (discord.DiscordServerError, aiohttp.ClientError, OSError) as error:
            log.warning("A reminder for user %d is not sent yet: %r", due.user_id, error)
            await reminder_rules.try_again(self._app, claimed)
        except discord.HTTPException as error:
            if error.code not in _UNREACHABLE:
                raise
            await reminder_rules.pause(self._app, due.server_id, due.user_id)

    async def _is_member(self, guild: discord.Guild, user_id: int) -> bool:
        """Only the privileged members intent would tell the bot when somebody leaves."""
        try:
            await guild.fetch_member(user_id)
        except discord.NotFound as error:
            if error.code != ErrorCode.UNKNOWN_MEMBER:
                raise
            return False
        return True

    async def _send(self, claimed: DueReminder, screen: Screen) -> None:
        due = claimed.reminder
        channel = self._client.get_partial_messageable(due.channel_id or await self._open(due))
        # Discord matches a nonce across all of the bot's channels, and allows 25 characters.
        nonce = blake2s(f"{claimed.daily.id}:{due.user_id}".encode(), digest_size=12).hexdigest()
        url = None
        if self._links and screen.link:
            url = self._links.url(Player(due.server_id, due.user_id, ""), screen.link.target)
        await self._background.pace()
        await channel.send(screen.text, view=buttons_of(screen, url), nonce=nonce)

    async def _open(self, due: Reminder) -> int:
        await self._opening.acquire()
        asyncio.get_running_loop().call_later(_OPENING_GAP_SECONDS, self._opening.release)
        await self._background.pace()
        channel = await self._client.create_dm(discord.Object(due.user_id))
        await reminder_rules.record_channel(self._app, due.server_id, due.user_id, channel.id)
        return channel.id
