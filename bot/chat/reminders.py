"""Sends the reminders that players asked for, by direct message."""

from functools import partial

import discord

from bot.chat.background import Background, survived
from bot.chat.messages import view_of
from bot.game import reminding
from bot.game.arcade import Arcade
from bot.screens.daily import reminder
from bot.store.contests import Daily


class Reminders:
    def __init__(self, client: discord.Client, arcade: Arcade, background: Background) -> None:
        self._client = client
        self._arcade = arcade
        self._background = background

    async def tick(self) -> None:
        for due in await reminding.due(self._arcade):
            name = f"A reminder for user {due.user_id} in server {due.server_id}"
            guild = self._client.get_guild(due.server_id)
            if guild is None or guild.unavailable or self._background.is_busy(name):
                continue
            with survived(name):
                if today := await reminding.claim(self._arcade, guild.id, due.user_id):
                    await self._background.pace()
                    self._background.start(name, partial(self._send, guild, due.user_id, today))

    async def _send(self, guild: discord.Guild, user_id: int, today: Daily) -> None:
        screen = reminder(today, guild.name)
        try:
            channel = await self._client.create_dm(discord.Object(user_id))
            await self._background.pace()
            await channel.send(screen.text, view=view_of(screen))
        except (discord.Forbidden, discord.NotFound):
            await reminding.pause(self._arcade, guild.id, user_id)
