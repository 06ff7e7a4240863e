"""Sends the reminders that players asked for, by direct message."""

import asyncio
from functools import partial
from hashlib import blake2s

import discord

from bot.discord.errors import REQUEST_FAILURES, ErrorCode, code_of, is_refusal
from bot.discord.sender import Sender
from bot.features.groups import rules as group_rules
from bot.features.groups import text as group_text
from bot.features.preferences.languages import reminder_language
from bot.features.reminders import rules as reminder_rules
from bot.features.reminders.model import Reminder
from bot.features.reminders.rules import DueReminder
from bot.features.reminders.text import left_server
from bot.features.sign_in.links import Links
from bot.i18n import reading
from bot.play.players.model import Player
from bot.screens.reminders import reminder
from bot.screens.screen import Screen

# Discord may block a bot that opens many conversations quickly, so each is opened once, slowly.
_OPENING_GAP_SECONDS = 1
_UNREACHABLE = (
    ErrorCode.DIRECT_MESSAGES_CLOSED,
    ErrorCode.NO_SERVER_IN_COMMON,
    ErrorCode.UNKNOWN_USER,
    ErrorCode.UNKNOWN_CHANNEL,
)


class Reminders:
    def __init__(self, sender: Sender, links: Links | None) -> None:
        self._sender = sender
        self._app = sender.app
        self._links = links
        self._opening = asyncio.Lock()

    async def tick(self) -> None:
        for due in await reminder_rules.due(self._app):
            guild = self._sender.tracker.guild(due.server_id)
            if guild or await group_rules.is_open_group(self._app, due.server_id):
                await self._sender.start_if_claimed(
                    f"A reminder for user {due.user_id} in server {due.server_id}",
                    partial(reminder_rules.claim, self._app, due.server_id, due.user_id),
                    partial(self._deliver, guild),
                )

    async def _deliver(self, guild: discord.Guild | None, claimed: DueReminder) -> None:
        due = claimed.reminder
        try:
            await self._send(guild, claimed)
        except REQUEST_FAILURES as error:
            if code_of(error) in _UNREACHABLE:
                await reminder_rules.pause(self._app, due.server_id, due.user_id)
                return
            if not is_refusal(error):
                await reminder_rules.try_again(self._app, claimed)
            raise

    async def _send(self, guild: discord.Guild | None, claimed: DueReminder) -> None:
        """A group has no `guild`. Leaving one shows only as reminders that go unanswered."""
        due = claimed.reminder
        is_member = guild is None or await self._sender.fetch_member(guild, due.user_id)
        if not is_member:
            await reminder_rules.opt_out(self._app, due.server_id, due.user_id)
        with reading(reminder_language(self._app, due)):
            name = guild.name if guild else str(group_text.NAME)
            screen = reminder(claimed, name) if is_member else Screen(left_server(name))
        channel_id = due.channel_id or await self._open(due)
        nonce = blake2s(f"{claimed.daily.id}:{due.user_id}".encode(), digest_size=12).hexdigest()
        url = None
        if self._links and screen.link:
            url = self._links.url(Player(due.server_id, due.user_id, ""), screen.link.target)
        await self._sender.send(channel_id, screen, nonce, link_url=url)

    async def _open(self, due: Reminder) -> int:
        await self._opening.acquire()
        asyncio.get_running_loop().call_later(_OPENING_GAP_SECONDS, self._opening.release)
        await self._sender.pace()
        channel = await self._sender.client.create_dm(discord.Object(due.user_id))
        await reminder_rules.record_channel(self._app, due.server_id, due.user_id, channel.id)
        return channel.id
