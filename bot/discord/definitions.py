"""The commands that `bot.screens` declares, as Discord is told of them in each language."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from discord import AppCommandOptionType, AppCommandType, ChannelType, Locale, Permissions
from discord.app_commands import AppCommandContext, AppInstallationType

from bot.features.difficulty.rules import Upload
from bot.i18n import ENGLISH, Medium, best_language, reading
from bot.i18n.command_names import ALWAYS_IN_ENGLISH, command_name, option_name
from bot.play.players.model import Player
from bot.screens.commands import Command, Parameter, is_valid_description, is_valid_name
from bot.screens.context import ChannelId, Role

_OPTION_TYPES: dict[object, AppCommandOptionType] = {
    str: AppCommandOptionType.string,
    int: AppCommandOptionType.integer,
    bool: AppCommandOptionType.boolean,
    Player: AppCommandOptionType.user,
    Role: AppCommandOptionType.role,
    ChannelId: AppCommandOptionType.channel,
    Upload: AppCommandOptionType.attachment,
}

log = logging.getLogger(__name__)


def definition_of(command: Command[..., Any], *, for_accounts: bool) -> dict[str, Any]:
    """`for_accounts` only if the application allows such installs, or Discord refuses the sync."""
    in_chats = for_accounts and (command.open_in_chats or not command.managers_only)
    contexts = AppCommandContext(guild=True, dm_channel=command.in_dms, private_channel=in_chats)
    # Discord can ask for all of several permissions, but not for any. The handler checks instead.
    is_hidden = command.managers_only and not command.moderators_too
    return {
        "type": AppCommandType.chat_input.value,
        **_name(command, command.name, command_name),
        **_localised("description", partial(_description, command), is_valid_description),
        "options": [_option(command, each) for each in command.parameters.values()],
        "default_member_permissions": Permissions.manage_guild.flag if is_hidden else None,
        "contexts": contexts.to_array(),
        "integration_types": AppInstallationType(guild=True, user=for_accounts).to_array(),
    }


def _option(command: Command[..., Any], parameter: Parameter) -> dict[str, Any]:
    option, kind = parameter.option, str if parameter.choices else parameter.type
    bounded = "length" if kind is str else "value"
    choices = [
        {"value": value, **_localised("name", option.choices[member].fill, is_valid_description)}
        for value, member in parameter.choices.items()
    ]
    channel_types = [ChannelType.text.value, ChannelType.news.value]
    fields = {
        "type": _OPTION_TYPES[kind].value,
        **_name(command, parameter.name, option_name),
        **_localised("description", option.description.fill, is_valid_description),
        "required": parameter.required,
        "choices": choices or None,
        "channel_types": channel_types if kind is ChannelId else None,
        "autocomplete": True if option.autocomplete else None,
        f"min_{bounded}": option.min,
        f"max_{bounded}": option.max,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _name(command: Command[..., Any], name: str, translate: Callable[[str], str]) -> dict[str, Any]:
    if command.name in ALWAYS_IN_ENGLISH:
        return {"name": name}
    return _localised("name", partial(translate, name), is_valid_name)


def _description(command: Command[..., Any]) -> str:
    words, name = str(command.description), command_name(command.name)
    # Discord's list of commands shows descriptions, so the reader meets the name there.
    is_unlisted = command.name in ALWAYS_IN_ENGLISH and name != command.name
    return f"{name} · {words}" if is_unlisted else words


def _localised(
    field: str, write: Callable[[], str], is_valid: Callable[[str], bool]
) -> dict[str, Any]:
    """Leaves out what breaks Discord's rules, as it would refuse every command for one of them."""
    with reading(ENGLISH, Medium.PLAIN):
        english, translations = write(), {}
        for locale in Locale:
            if (language := best_language(locale.value)) is ENGLISH:
                continue
            with reading(language):
                words = write()
            if not is_valid(words):
                log.warning("Discord would refuse %r, so %r stays English", words, english)
            elif words != english:
                translations[locale.value] = words
    return {field: english, f"{field}_localizations": translations}
