"""Registering the slash commands with Discord. The bot connects however that goes."""

import logging

import discord
from discord.http import Route

from bot.discord.definitions import definition_of
from bot.discord.errors import is_refusal
from bot.discord.sender import Sender
from bot.features.groups.rules import Groups
from bot.screens.router import COMMANDS

PATIENCE_SECONDS = 10
# The type of the command that Discord adds when Activities are enabled.
ENTRY_POINT = 4

log = logging.getLogger(__name__)


class CommandSync:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._is_settled = False

    async def before_connecting(self) -> None:
        """A rate limit on commands can last for hours, so a slow sync is not waited for.

        It is not cancelled, for the reason that `bot.discord.shielding` gives.
        """
        await self.tick()
        await self._sender.wait(PATIENCE_SECONDS)

    async def tick(self) -> None:
        """Sync, unless Discord has already accepted or refused these commands."""
        if not self._is_settled:
            self._sender.start("The list of commands", self._settle)

    async def _settle(self) -> None:
        for_accounts = self._sender.app.part(Groups).install_link is not None
        try:
            await sync(self._sender.client, for_accounts=for_accounts)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.error("Discord refused the commands (%s). It keeps those that it had", error)
        self._is_settled = True


async def sync(client: discord.Client, *, for_accounts: bool) -> None:
    """Discord refuses a list that would remove an Entry Point command, so that is kept."""
    assert client.application_id
    commands = [definition_of(each, for_accounts=for_accounts) for each in COMMANDS.values()]
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    registered = await client.http.request(route, params={"with_localizations": "true"})
    # Discord does not widen a command when its application comes to allow user installs.
    installs = {"integration_types": commands[0]["integration_types"]}
    kept = [each | installs for each in registered if each["type"] == ENTRY_POINT]
    await client.http.bulk_upsert_global_commands(client.application_id, [*commands, *kept])
    log.info("Synced %d commands", len(commands))
