"""The commands' names, descriptions and choices, in each language that has a catalogue."""

import logging
import re

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.i18n import ENGLISH, LazyText, Medium, best_language, reading
from bot.i18n.command_names import ALWAYS_IN_ENGLISH, command_name, option_name
from bot.screens.commands import LONGEST_DESCRIPTION

# Discord's rule. It names the Devanagari and Thai scripts, whose marks are not letters.
_NAME = re.compile(r"[-\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")

log = logging.getLogger(__name__)


class CommandTranslator(app_commands.Translator):
    """Leaves out what breaks Discord's rules, as it would refuse every command for one of them."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = best_language(locale.value)
        if language is ENGLISH:
            return None
        with reading(language, Medium.PLAIN):
            words = _translated(string, context)
        if words == string.message:
            return None
        if context.location in (Location.command_name, Location.parameter_name):
            is_allowed = bool(_NAME.fullmatch(words)) and words == words.lower()
        else:
            is_allowed = len(words) <= LONGEST_DESCRIPTION
        if not is_allowed:
            log.warning("Discord would refuse %r, so %r stays English", words, string.message)
        return words if is_allowed else None


def translatable(message: LazyText) -> app_commands.locale_str:
    """The translator finds the message again in `extras`."""
    return app_commands.locale_str(message.english, lazy=message)


def _translated(
    string: app_commands.locale_str, context: app_commands.TranslationContextTypes
) -> str:
    english = string.message
    words = str(string.extras.get("lazy", english))
    match context.location:
        case Location.command_name if english not in ALWAYS_IN_ENGLISH:
            return command_name(english)
        case Location.parameter_name if context.data.command.name not in ALWAYS_IN_ENGLISH:
            return option_name(english)
        case Location.command_description if context.data.name in ALWAYS_IN_ENGLISH:
            # Discord's list of commands shows descriptions, so the reader meets the name there.
            name = command_name(context.data.name)
            return words if name == context.data.name else f"{name} · {words}"
    return words
