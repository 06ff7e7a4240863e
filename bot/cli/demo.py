"""`applegame demo`: the drag board on this computer, with no Discord account."""

import argparse
import asyncio

from bot.cli.database import running_app
from bot.cli.errors import CommandError
from bot.cli.listening import listen_errors, until_signalled
from bot.cli.play import add_player_argument, login_name
from bot.cli.settings import LOCAL_DATABASE, PORTS, WEB_PORT, load_settings
from bot.features.sign_in.rules import open_links
from bot.play.players.local import local_player
from bot.web.server import Bind, serving
from bot.web.text import replies as page_text

# Whoever reaches the demo plays as its owner, so it is never offered to the network.
_LOOPBACK = "127.0.0.1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_player_argument(parser)
    parser.add_argument(
        "--port", type=int, default=WEB_PORT, help="by default %(default)s; 0 takes any free one"
    )


def run(options: argparse.Namespace) -> None:
    if options.port and options.port not in PORTS:
        raise CommandError(f"--port goes from 0 to {PORTS[-1]}, so it can't be {options.port}")
    bind = Bind(_LOOPBACK, options.port)
    with listen_errors(bind, "Choose another with --port."):
        asyncio.run(until_signalled(_serve(bind, options.name or login_name())))


async def _serve(bind: Bind, name: str) -> None:
    settings, player = load_settings(), local_player(name)
    async with running_app(settings.database(LOCAL_DATABASE), settings.secret) as app:
        links = await open_links(app, f"http://{bind.host}")
        async with serving(app, links, bind, demo_as=player) as port:
            print(page_text.demo_ready(f"http://{bind.host}:{port}/", player.name), flush=True)
            await asyncio.Event().wait()
