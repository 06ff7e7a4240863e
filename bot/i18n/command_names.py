"""The names of commands and options, which are messages although no call marks them.

Discord lists a command by its translated name only for a reader whose Discord is in that language,
while its English name finds it for everyone. So a catalogue writes `<code>/race</code>` in English,
and `as_listed` translates the name for a reader who is known to see it translated.
"""

import re

from bot.i18n.languages import Language
from bot.i18n.reader import current_reader

# Discord does not promise that a translated name can still be typed in English, so these keep
# their names, and those of their options, in every language.
ALWAYS_IN_ENGLISH = frozenset({"daily", "move", "leaderboard", "rate"})

# Their contexts in a catalogue.
COMMAND, OPTION = "command name", "option name"
_TYPED_COMMAND = re.compile(r"/(\w+)(.*)")
_TYPED_OPTION = re.compile(r"(?<=[ \[])[a-z_]+(?=[: ]|$)")


def command_name(name: str) -> str:
    return current_reader().language.translations.pgettext(COMMAND, name)


def option_name(name: str) -> str:
    return current_reader().language.translations.pgettext(OPTION, name)


def as_listed(typed: str, language: Language | None = None) -> str:
    """An option, or a command such as `/remind time:20:00`, as the reader's Discord lists it."""
    translate = (language or current_reader().commands_in).translations.pgettext
    if not (command := _TYPED_COMMAND.fullmatch(typed)):
        return translate(OPTION, typed)
    name, options = command.groups()
    if name in ALWAYS_IN_ENGLISH:
        return typed
    options = _TYPED_OPTION.sub(lambda option: translate(OPTION, option[0]), options)
    return f"/{translate(COMMAND, name)}{options}"


def option_as_listed(command: str | None, option: str) -> str:
    return option if command in ALWAYS_IN_ENGLISH else as_listed(option)
