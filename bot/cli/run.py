"""`applegame run`: the bot."""

import argparse
import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import filelock

from bot.chat.connection import BadTokenError, stay_connected, use_api
from bot.cli.errors import CommandError, file_errors
from bot.cli.listening import listen_errors, until_signalled
from bot.cli.opening import arcade_at
from bot.cli.settings import BOT_DATABASE, Settings, load_settings
from bot.game.arcade import Arcade
from bot.game.links import Links, open_links
from bot.game.zones import suggest_zones
from bot.render.board import draw_board
from bot.web.server import Bind, serving
from engine import generate

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Settings come from the environment or .env; DISCORD_TOKEN is required."


def run(options: argparse.Namespace) -> None:
    settings = load_settings()
    token = settings.required_token()
    database = settings.database(BOT_DATABASE)
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    logging.getLogger("discord").setLevel(logging.WARNING)
    if settings.discord_api:
        use_api(settings.discord_api)
    with _only_copy(database):
        asyncio.run(until_signalled(_serve(settings, token, database)))
    log.info("Stopped")


async def _serve(settings: Settings, token: str, database: Path) -> None:
    async with (
        arcade_at(database, settings.secret) as arcade,
        _drag_board(arcade, settings) as links,
    ):
        await asyncio.to_thread(_fill_caches)
        try:
            await stay_connected(arcade, token, links)
        except BadTokenError:
            raise CommandError(
                "Discord refused DISCORD_TOKEN. Press Reset Token on your application's Bot page "
                "at https://discord.com/developers/applications, and use the new one."
            ) from None


@asynccontextmanager
async def _drag_board(arcade: Arcade, settings: Settings) -> AsyncIterator[Links | None]:
    if settings.web_url is None:
        yield None
        return
    bind, links = Bind(*settings.web_bind), await open_links(arcade, settings.web_url)
    with listen_errors(bind, "Choose another in APPLEGAME_WEB_BIND."):
        async with serving(arcade, links, bind):
            log.info("The drag board listens on %s:%d, for %s/", *bind, links.address)
            yield links


def _fill_caches() -> None:
    """So that the first player does not wait for them."""
    draw_board(generate(""))
    suggest_zones("a")


@contextmanager
def _only_copy(database: Path) -> Iterator[None]:
    """Two bots would both answer every command. The system frees the lock if this one dies."""
    lock = filelock.FileLock(f"{database.resolve()}.lock")
    with file_errors("write beside", database):
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise CommandError(
                f"another applegame is already running on {database}. Stop that one first."
            ) from None
    try:
        yield
    finally:
        lock.release()
