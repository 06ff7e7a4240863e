"""`applegame play`: the same game in a terminal, with no Discord account."""

import argparse
import asyncio
import getpass

from bot.cli.database import running_app
from bot.cli.settings import load_settings
from bot.cli.terminal.session import TerminalSession
from bot.play.players.local import local_player
from bot.play.players.model import Player


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--as", dest="name", help="who is playing (by default, your login name)")


def run(options: argparse.Namespace) -> None:
    asyncio.run(_play(chosen_player(options)))


def chosen_player(options: argparse.Namespace) -> Player:
    try:
        return local_player(options.name or getpass.getuser())
    except (KeyError, OSError):
        return local_player("player")


async def _play(player: Player) -> None:
    async with running_app(load_settings(), in_terminal=True) as app:
        await TerminalSession(app, player).run()
