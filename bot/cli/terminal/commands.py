"""Reads a typed command, such as `/practice stars:3`, as Discord would."""

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any

from bot.cli.terminal import text as terminal_text
from bot.core import threads
from bot.features.difficulty.rules import Upload
from bot.i18n.command_names import command_name, option_as_listed, option_name
from bot.play.players.local import local_player
from bot.play.players.model import Player
from bot.screens.commands import Command, Parameter
from bot.screens.context import ChannelId, Role
from bot.screens.router import COMMANDS

TERMINAL_CHANNEL = ChannelId(1)
# A Japanese keyboard types the full-width one.
SLASHES = ("/", "\uff0f")

_SWITCHES = dict.fromkeys(("true", "yes", "on", ""), True) | dict.fromkeys(
    ("false", "no", "off"), False
)


def _whole_number(text: str) -> int:
    number = int(text)
    if abs(number) > 2**53:
        raise ValueError("past Discord's own limit")
    return number


def _upload(name: str) -> Upload:
    path = Path(name.strip("'\"")).expanduser()
    if not path.is_file():
        raise ValueError("no such file")
    return Upload(path.name, path.stat().st_size, partial(threads.SLOW.run, path.read_bytes))


_READERS: dict[object, Callable[[str], object]] = {
    str: str,
    int: _whole_number,
    bool: lambda text: _SWITCHES[text.lower()],
    Upload: _upload,
    Player: lambda text: local_player(text.removeprefix("@")),
    # There is one channel, and no role, whatever they are called.
    ChannelId: lambda _: TERMINAL_CHANNEL,
    Role: lambda _: None,
}


class UsageError(Exception):
    """The line is not a command that can be run. The message says why."""


def read_command(line: str) -> tuple[Command[..., Any], dict[str, object]]:
    """Options go in order, or by name as `name:value`. A value may hold spaces.

    The line begins with one of `SLASHES`. Names are in English or in the reader's language.
    """
    typed, rest = [*line[1:].split(maxsplit=1), "", ""][:2]
    typed = unicodedata.normalize("NFKC", typed).lower()
    name = _by_any_name(COMMANDS, command_name).get(typed)
    if name is None:
        known = [command_name(each) for each in COMMANDS]
        raise UsageError(terminal_text.unknown_command(typed, known))
    options = COMMANDS[name].parameters

    option_named = _by_any_name(options, option_name)
    names = "|".join(map(re.escape, option_named)) or "(?!)"
    unnamed, *named = re.split(rf"(?:^|\s)({names})[:\uff1a]", rest)
    given = dict(zip(map(option_named.__getitem__, named[::2]), named[1::2], strict=True))
    free = [option for option in options if option not in given]
    words = unnamed.split(maxsplit=max(len(free) - 1, 0))
    switch = option_named.get(words[0]) if len(words) == 1 else None
    if switch in free and options[switch].type is bool:
        given[switch], words = "on", []
    given |= zip(free, words, strict=False)

    required = {option for option in options if options[option].required}
    usage = terminal_text.usage(name, list(options), required)
    if len(words) > len(free) or required - given.keys():
        raise UsageError(usage)
    values = {}
    for option, text in given.items():
        shown = option_as_listed(name, option)
        try:
            values[option] = _read_value(options[option], text.strip())
        except (KeyError, OSError, RuntimeError, ValueError):
            raise UsageError(f"{terminal_text.bad_value(shown, text.strip())} {usage}") from None
        _check_bounds(options[option], shown, values[option])
    return COMMANDS[name], values


def _by_any_name(names: Collection[str], translate: Callable[[str], str]) -> dict[str, str]:
    """Each name under its translation, and under its English, which wins if the two clash."""
    return {translate(name): name for name in names} | {name: name for name in names}


def _read_value(parameter: Parameter, text: str) -> object:
    option = parameter.option
    if option.choices:
        by_letters = {
            _letters(name): member
            for value, member in parameter.choices.items()
            for name in (str(option.choices[member]), option.choices[member].english, value)
        }
        return by_letters[_letters(text)]
    return _READERS[parameter.type](text)


def _check_bounds(parameter: Parameter, shown: str, value: object) -> None:
    """Discord checks these itself, so a handler may rely on them."""
    if not isinstance(value, int | str):
        return
    size, is_text = (len(value), True) if isinstance(value, str) else (value, False)
    least, most = parameter.option.min, parameter.option.max
    if least is not None and size < least:
        raise UsageError(terminal_text.too_small(shown, least, is_text=is_text))
    if most is not None and size > most:
        raise UsageError(terminal_text.too_large(shown, most, is_text=is_text))


def _letters(text: str) -> str:
    """So that `All time`, `all-time` and `alltime` are one choice."""
    return re.sub(r"\W", "", text.casefold())
