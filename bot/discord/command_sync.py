"""Registering the slash commands with Discord. The bot connects however that goes."""

import asyncio
import logging
from http import HTTPStatus
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.discord.errors import REQUEST_FAILURES

PATIENCE_SECONDS = 10
# The type of the command that Discord adds when Activities are enabled.
ENTRY_POINT = 4

log = logging.getLogger(__name__)


class CommandSync:
    def __init__(self, tree: app_commands.CommandTree[Any]) -> None:
        self._tree = tree
        self._is_settled = False
        self._attempt: asyncio.Task[None] | None = None

    async def before_connecting(self) -> None:
        """A rate limit on commands can last for hours, so a slow sync is left to `tick`.

        It is not cancelled, for the reason that `bot.discord.shielding` gives.
        """
        await asyncio.wait([self._current_attempt()], timeout=PATIENCE_SECONDS)

    async def tick(self) -> None:
        """Sync, unless Discord has already accepted or refused these commands."""
        if not self._is_settled:
            await self._current_attempt()

    def _current_attempt(self) -> asyncio.Task[None]:
        if self._attempt is None or self._attempt.done():
            self._attempt = asyncio.create_task(self._try_to_sync())
        return self._attempt

    async def _try_to_sync(self) -> None:
        try:
            await self._sync()
        except REQUEST_FAILURES as error:
            if not _is_refusal(error):
                log.warning("The commands are not synced yet, and will be sent again: %r", error)
                return
            log.error("Discord refused the commands (%s). It keeps those that it had", error)
        self._is_settled = True

    async def _sync(self) -> None:
        """As `tree.sync`, which Discord refuses if it would remove an Entry Point command."""
        tree, client = self._tree, self._tree.client
        commands = [
            await each.get_translated_payload(tree, tree.translator)
            if tree.translator
            else each.to_dict(tree)
            for each in tree.get_commands()
        ]
        route = Route("GET", "/applications/{id}/commands", id=client.application_id)
        registered = await client.http.request(route, params={"with_localizations": "true"})
        # Discord does not widen a command when its application comes to allow user installs.
        installs = {"integration_types": commands[0]["integration_types"]}
        kept = [each | installs for each in registered if each["type"] == ENTRY_POINT]
        await client.http.bulk_upsert_global_commands(client.application_id, [*commands, *kept])
        log.info("Synced %d commands", len(commands))


def _is_refusal(error: Exception) -> bool:
    """An outage passes, and so does a rate limit that discord.py has given up on."""
    return (
        isinstance(error, discord.HTTPException)
        and not isinstance(error, discord.DiscordServerError)
        and error.status != HTTPStatus.TOO_MANY_REQUESTS
    )
