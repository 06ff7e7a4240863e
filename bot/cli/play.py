"""`applegame play`: the same game in a terminal, with no Discord account."""

import argparse
import asyncio
import getpass

from bot.cli.database import running_app
from bot.cli.settings import LOCAL_DATABASE, load_settings
from bot.cli.terminal.session import TerminalSession
from bot.play.players.local import local_player


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_player_argument(parser)


def run(options: argparse.Namespace) -> None:
    asyncio.run(_play(options.name or login_name()))


def add_player_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--as", dest="name", help="who is playing (by default, your login name)")


def login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "player"


async def _play(name: str) -> None:
    settings = load_settings()
    database = settings.database(LOCAL_DATABASE)
    async with running_app(database, settings.secret, in_terminal=True) as app:
        await TerminalSession(app, local_player(name)).run()
