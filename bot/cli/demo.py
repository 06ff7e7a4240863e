"""`applegame demo`: the drag board on this computer, with no Discord account."""

import argparse
import asyncio

from bot.cli import play
from bot.cli.arguments import whole_number
from bot.cli.database import running_app
from bot.cli.listening import listen_errors, until_signalled
from bot.cli.settings import PORTS, WEB_PORT, load_settings
from bot.features.sign_in.rules import open_links
from bot.play.players.model import Player
from bot.web.server import Bind, serving
from bot.web.text import replies as page_text

# Whoever reaches the demo plays as its owner, so it is never offered to the network.
_LOOPBACK = "127.0.0.1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    play.add_arguments(parser)
    parser.add_argument(
        "--port",
        type=whole_number(0, PORTS[-1]),
        default=WEB_PORT,
        help="by default %(default)s; 0 takes any free one",
    )


def run(options: argparse.Namespace) -> None:
    bind = Bind(_LOOPBACK, options.port)
    with listen_errors(bind, "Choose another with --port."):
        asyncio.run(until_signalled(_serve(bind, play.chosen_player(options))))


async def _serve(bind: Bind, player: Player) -> None:
    async with running_app(load_settings()) as app:
        links = await open_links(app, f"http://{bind.host}")
        async with serving(app, links, bind, demo_as=player) as port:
            print(page_text.demo_ready(f"http://{bind.host}:{port}/", player.name), flush=True)
            await asyncio.Event().wait()
