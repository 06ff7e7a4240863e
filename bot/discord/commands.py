"""From a slash command that somebody has sent, or is still typing, to its handler."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from discord import Interaction
from discord.app_commands import Choice, Namespace

from bot.core.database.errors import StoreError
from bot.core.text import refusals
from bot.discord.context import player_of, reading_for, upload_of
from bot.discord.reply import DEFER_AFTER_SECONDS
from bot.features.difficulty.rules import Upload
from bot.i18n import Medium
from bot.play.players.model import Player
from bot.screens import router
from bot.screens.commands import Parameter
from bot.screens.context import ChannelId, Context, Role
from bot.screens.screen import Form, Screen

_MOST_SUGGESTIONS = 25

log = logging.getLogger(__name__)


async def run_command(interaction: Interaction, ctx: Context) -> Screen | Form:
    data: Any = interaction.data
    command = router.COMMANDS.get(data["name"])
    given = Namespace(interaction, data.get("resolved", {}), data.get("options", []))
    parameters = command.parameters.values() if command else ()
    if command is None or any(each.required and each.name not in given for each in parameters):
        log.warning("/%s was sent as an older version declared it", data["name"])
        return Screen(refusals.UNKNOWN_COMMAND)
    options = {
        each.name: _argument(interaction, each, given[each.name])
        for each in parameters
        if each.name in given
    }
    return await command(ctx, **options)


def _argument(interaction: Interaction, parameter: Parameter, value: Any) -> object:
    if parameter.type is Player:
        return player_of(interaction, value)
    if parameter.type is Role:
        return Role(value.id, value.mentionable)
    if parameter.type is ChannelId:
        # Only the id: the channel itself may not be in discord.py's cache.
        return ChannelId(value.id)
    if parameter.type is Upload:
        return upload_of(value)
    return parameter.choices[value] if parameter.option.choices else value


async def suggest(interaction: Interaction, ctx: Context) -> None:
    data: Any = interaction.data
    command = router.COMMANDS.get(data["name"])
    focused = next(each for each in data["options"] if each.get("focused"))
    parameter = command.parameters.get(focused["name"]) if command else None
    choices = []
    if parameter and (autocomplete := parameter.option.autocomplete):
        # Autocomplete cannot be deferred, so when it is slow or fails it offers nothing.
        with suppress(TimeoutError, StoreError), reading_for(interaction, ctx.app, Medium.PLAIN):
            found = await asyncio.wait_for(autocomplete(ctx, focused["value"]), DEFER_AFTER_SECONDS)
            choices = [Choice(name=name, value=value) for name, value in found]
    await interaction.response.autocomplete(choices[:_MOST_SUGGESTIONS])
