"""Describes the documented commands as nested dictionaries, and compares two descriptions.

`surface.json` is the last release's. At a release, and at no other time, run
`python -m tests.releases.surface` to pin what that release adds.
"""

import argparse
import contextlib
import importlib
import inspect
import io
import json
import tempfile
from enum import Enum
from pathlib import Path

from bot.cli import main
from bot.discord.definitions import definition_of
from bot.screens.router import COMMANDS
from engine import generate

RECORD = Path(__file__).with_name("surface.json")

_JSON_COMMANDS = {"rate": [], "solve": ["--iterations", "1000"], "review": ["--moves", "b1c1"]}
_OPTION_FIELDS = ("type", "required", "min_value", "max_value", "min_length", "max_length")


def breaking_changes(old, new, path=""):
    """What `new` removes or changes. It may add what is optional, and stop requiring things."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        relaxed = path.endswith(("/required", "/permissions")) and not new
        return [] if old == new or relaxed else [f"{path} was {old!r}, and is now {new!r}"]
    found = [f"{path}/{name} is gone" for name in old if name not in new]
    for name, value in new.items():
        if name in old:
            found += breaking_changes(old[name], value, f"{path}/{name}")
        elif isinstance(value, dict) and value.get("required") is True:
            found.append(f"{path}/{name} is new, and required")
    return found


def cli_commands():
    described = {}
    for name in main.COMMANDS:
        parser = argparse.ArgumentParser(add_help=False)
        importlib.import_module(f"bot.cli.{name}").add_arguments(parser)
        # argparse has no public way to list a parser's arguments.
        actions = parser._actions  # noqa: SLF001
        positional = [each for each in actions if not each.option_strings]
        described[name] = {
            **{f"argument {n}": _argument(each) for n, each in enumerate(positional, 1)},
            **{flag: _argument(each) for each in actions for flag in each.option_strings},
        }
    return described


def json_keys():
    described = {}
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder) / "board.txt"
        board.write_text(str(generate("apple")))
        for name, flags in _JSON_COMMANDS.items():
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                assert main.main([name, str(board), "--json", *flags]) == 0
            values = json.loads(printed.getvalue())
            described[name] = {key: type(value).__name__ for key, value in values.items()}
    return described


def slash_commands():
    """As Discord is sent them, less the words. The terminal takes options by position too."""
    described = {}
    for command in COMMANDS.values():
        sent = definition_of(command, for_accounts=False)
        declared = inspect.signature(command.callback).parameters
        described[sent["name"]] = {
            "permissions": sent["default_member_permissions"],
            "contexts": _present(sent["contexts"]),
            "installs": _present(sent["integration_types"]),
            "options": {
                option["name"]: _option(position, option, declared[option["name"]])
                for position, option in enumerate(sent["options"])
            },
        }
    return described


def _present(values):
    return dict.fromkeys(map(str, values), True)


def _argument(action):
    described = {"required": action.required, "takes a value": action.nargs != 0}
    if action.nargs in ("*", "+"):
        described["takes several"] = True
    if action.choices:
        described["choices"] = _present(action.choices)
    if action.default is not None:
        described["default"] = str(action.default)
    return described


def _option(position, sent, parameter):
    described = {"position": position} | {field: sent.get(field) for field in _OPTION_FIELDS}
    if "choices" in sent:
        described["choices"] = _present(choice["value"] for choice in sent["choices"])
    if "channel_types" in sent:
        described["channel types"] = _present(sent["channel_types"])
    if sent.get("autocomplete"):
        described["autocomplete"] = True
    if not sent["required"]:
        default = parameter.default
        described["default"] = default.name.lower() if isinstance(default, Enum) else default
    return described


def record():
    surface = {
        "cli": cli_commands(),
        "json": json_keys(),
        "slash": slash_commands(),
    }
    # One line for each command, so that a diff can be read.
    sections = (
        f' "{section}": {{\n'
        + ",\n".join(f'  "{name}": {json.dumps(each)}' for name, each in sorted(entries.items()))
        + "\n }"
        for section, entries in surface.items()
    )
    RECORD.write_text("{\n" + ",\n".join(sections) + "\n}\n")


if __name__ == "__main__":
    record()
