"""Forgetting what has expired, the servers that the bot has left, and unused groups."""

import discord

from bot.core.app import App
from bot.discord.guilds import GuildTracker
from bot.features.erasure import removals
from bot.features.groups import rules as group_rules
from bot.play import tidying


class Maintenance:
    def __init__(self, client: discord.Client, tracker: GuildTracker, app: App) -> None:
        self._client = client
        self._tracker = tracker
        self._app = app

    async def forget(self) -> None:
        await tidying.forget_expired(self._app)
        # Until then, the list of servers is not whole.
        if self._client.is_ready():
            joined = self._tracker.in_use()
            await group_rules.note_joined(self._app, joined)
            await removals.note_servers(self._app, joined)
            await group_rules.erase_unused(self._app)
