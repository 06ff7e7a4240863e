"""`applegame run`: the bot."""

import argparse
import asyncio
import logging
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from bot.chat.connection import BadTokenError, stay_connected, use_api
from bot.cli.errors import CommandError, file_errors
from bot.cli.opening import arcade_at
from bot.cli.settings import BOT_DATABASE, Settings, load_settings
from bot.game.zones import suggest_zones
from bot.render.board import draw_board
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
        asyncio.run(_until_signalled(_serve(settings, token, database)))
    log.info("Stopped")


async def _serve(settings: Settings, token: str, database: Path) -> None:
    async with arcade_at(database, settings.secret) as arcade:
        await asyncio.to_thread(_fill_caches)
        try:
            await stay_connected(arcade, token)
        except BadTokenError:
            raise CommandError(
                "Discord refused DISCORD_TOKEN. Press Reset Token on your application's Bot page "
                "at https://discord.com/developers/applications, and use the new one."
            ) from None


def _fill_caches() -> None:
    """So that the first player does not wait for them."""
    draw_board(generate(""))
    suggest_zones("a")


async def _until_signalled(work: Coroutine[None, None, None]) -> None:
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers; there, asyncio itself turns Ctrl-C into a cancellation.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(stop_signal, stop)
    with suppress(asyncio.CancelledError):
        await task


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
