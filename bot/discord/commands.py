"""Registers the commands that `bot.screens` declares with discord.py."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine
from typing import Any

import discord
from discord import AppCommandOptionType, Interaction, app_commands
from discord.app_commands import Choice

from bot.core.database.errors import StoreError
from bot.discord.context import player_of, reading_for, upload_of
from bot.discord.dispatcher import Dispatcher
from bot.discord.reply import DEFER_AFTER_SECONDS
from bot.discord.translator import translatable
from bot.features.difficulty.rules import Upload
from bot.i18n import Medium
from bot.play.players.model import Player
from bot.screens import router
from bot.screens.commands import Autocomplete, Command, Parameter
from bot.screens.context import ChannelId, Role

_MOST_SUGGESTIONS = 25
_OPTION_TYPES: dict[object, AppCommandOptionType] = {
    str: AppCommandOptionType.string,
    int: AppCommandOptionType.integer,
    bool: AppCommandOptionType.boolean,
    Player: AppCommandOptionType.user,
    Role: AppCommandOptionType.role,
    ChannelId: AppCommandOptionType.channel,
    Upload: AppCommandOptionType.attachment,
}


def add_commands(tree: app_commands.CommandTree[Any], dispatcher: Dispatcher) -> None:
    for command in router.COMMANDS.values():
        tree.add_command(_app_command(command, dispatcher))


def offer_to_accounts(tree: app_commands.CommandTree[Any]) -> None:
    """Only if the application allows such installs, or Discord refuses all the commands."""
    for declared in tree.walk_commands():
        command = router.COMMANDS[declared.name]
        declared.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
        declared.allowed_contexts = app_commands.AppCommandContext(
            guild=True,
            dm_channel=command.in_dms,
            private_channel=command.open_in_chats or not command.managers_only,
        )


def _app_command(
    command: Command[..., Any], dispatcher: Dispatcher
) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: Interaction, /, **options: object) -> None:
        await dispatcher.dispatch(interaction, lambda ctx: command(ctx, **options))

    # discord.py reads a command's options from its callback's signature.
    callback.__signature__ = _signature(command)  # type: ignore[attr-defined]
    parameters = command.parameters.values()
    descriptions = {each.name: translatable(each.option.description) for each in parameters}
    declared: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.name,
        description=translatable(command.description),
        callback=app_commands.describe(**descriptions)(callback),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=command.in_dms),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    # Discord can ask for all of several permissions, but not for any. The handler checks instead.
    if command.managers_only and not command.moderators_too:
        declared.default_permissions = discord.Permissions(manage_guild=True)
    for each in parameters:
        if each.option.autocomplete:
            declared.autocomplete(each.name)(_suggesting(each.option.autocomplete, dispatcher))
    return declared


def _signature(command: Command[..., Any]) -> inspect.Signature:
    options = (
        inspect.Parameter(
            each.name,
            inspect.Parameter.KEYWORD_ONLY,
            default=inspect.Parameter.empty if each.required else each.default,
            annotation=_OptionTransformer(each),
        )
        for each in command.parameters.values()
    )
    interaction = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY)
    return inspect.Signature([interaction, *options])


class _OptionTransformer(app_commands.Transformer[Any]):
    """Describes one option to Discord, and turns its value into what the handler takes."""

    def __init__(self, parameter: Parameter) -> None:
        self._parameter = parameter

    @property
    def type(self) -> AppCommandOptionType:
        return _OPTION_TYPES[str if self._parameter.choices else self._parameter.type]

    @property
    def min_value(self) -> int | None:
        return self._parameter.option.min

    @property
    def max_value(self) -> int | None:
        return self._parameter.option.max

    @property
    def choices(self) -> list[Choice[int | float | str]]:
        labels = self._parameter.option.choices
        return [
            Choice(name=translatable(labels[member]), value=value)
            for value, member in self._parameter.choices.items()
        ]

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: Interaction, value: Any, /) -> object:
        match self.type:
            case AppCommandOptionType.user:
                return player_of(interaction, value)
            case AppCommandOptionType.role:
                return Role(value.id, value.mentionable)
            case AppCommandOptionType.channel:
                # Only the id: the channel itself may not be in discord.py's cache.
                return ChannelId(value.id)
            case AppCommandOptionType.attachment:
                return upload_of(value)
            case _:
                choices = self._parameter.choices
                return choices[value] if choices else value


def _suggesting(
    autocomplete: Autocomplete, dispatcher: Dispatcher
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        # Autocomplete cannot be deferred, so when it is slow or fails it offers nothing.
        try:
            async with asyncio.timeout(DEFER_AFTER_SECONDS):
                with reading_for(interaction, dispatcher.app, Medium.PLAIN):
                    found = await autocomplete(dispatcher.context_of(interaction), typed)
        except (TimeoutError, StoreError):
            return []
        return [Choice(name=name, value=value) for name, value in found[:_MOST_SUGGESTIONS]]

    return suggest
