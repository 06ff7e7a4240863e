"""The `applegame` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from bot.cli.errors import INTERRUPTED, CommandError
from bot.cli.program import program
from bot.i18n.languages import CatalogueError

# Only the chosen command's module is imported, so each loads just what it needs.
COMMANDS = {
    "init": "set a bot up: its token, and how players reach the drag board",
    "run": "run the bot",
    "demo": "drag to play in your browser, with no Discord account",
    "play": "play in this terminal, with no Discord account",
    "board": "print the board of a seed",
    "rate": "say how hard boards are",
    "solve": "search for the best line of play",
    "review": "learn from a game: its mistakes, and why",
    "puzzles": "print puzzles whose best score is proved",
    "read": "print the board in a screenshot of the original game",
    "collect": "gather boards from a game page",
    "study": "test whether boards fit the generator, and write a report",
    "doctor": "check an installation, and say what to do",
    "health": "say whether the bot is up",
    "backup": "copy the database, even while the bot runs",
    "restore": "bring back the newest backup, or one that you name",
}
_ONLINE = ("init", "run", "doctor")


def main(arguments: Sequence[str] | None = None) -> int:
    _write_utf8()
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except (CommandError, CatalogueError) as error:
        print(f"applegame: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`; keep Python's exit-time flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _run(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(prog=program(), description="The Apple Game, with friends.")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    subparsers = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in arguments[:1]:
            if name in _ONLINE:
                import truststore

                # The system's own certificates. It goes first, as aiohttp sets TLS up on import.
                truststore.inject_into_ssl()
            command = importlib.import_module(f"bot.cli.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run, usage_error=subparser.error)

    options = parser.parse_args(arguments)
    if options.version:
        print(f"applegame {version('applegame')}")
    elif "run" in options:
        options.run(options)
    else:
        parser.error("choose a command: " + ", ".join(COMMANDS))


def _write_utf8() -> None:
    """On Windows, output that goes to a file or a pipe is in a code page with no ★."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
