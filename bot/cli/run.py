"""`applegame run`: the bot."""

import argparse
import asyncio
import gc
import logging
from contextlib import suppress

from bot.cli import env_file, init, tokens
from bot.cli.awake import kept_awake
from bot.cli.database import lock_database, running_app
from bot.cli.drag_board import DRAGGING_IS_OFF, drag_board
from bot.cli.errors import CommandError
from bot.cli.health import heartbeat_file
from bot.cli.listening import until_signalled
from bot.cli.logs import start_logging
from bot.cli.memory import keep_trimming, share_one_heap
from bot.cli.settings import Settings, load_settings
from bot.core import threads
from bot.core.tasks import in_background
from bot.discord.connection import BadTokenError, stay_connected, use_api
from bot.features.groups.rules import Groups
from bot.features.operations import checkup
from bot.features.privacy.model import Operator
from bot.play.places.zones import suggest_zones
from bot.render.board import draw_board
from engine import generate

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Settings come from the environment or .env. With no token, it offers `init`."


def run(options: argparse.Namespace) -> None:
    settings = load_settings()
    if settings.token is None and init.can_ask() and not env_file.mistake():
        where = env_file.PATH.resolve()
        print(f"There is no token in {where}. Set the bot up now, or press Ctrl-C to leave.")
        init.set_up()
        print("The bot is starting, and runs until Ctrl-C. Type /daily in your server.\n")
        settings = load_settings()
    token = settings.required_token()
    start_logging(token, settings.secret, settings.client_secret)
    for mistake in settings.mistakes():
        log.warning("%s", mistake)
    if settings.discord_api:
        use_api(settings.discord_api)
    share_one_heap()
    with lock_database(settings.database), kept_awake(is_wanted=settings.keeps_awake):
        asyncio.run(until_signalled(_serve(settings, token)))
    log.info("Stopped")


async def _serve(settings: Settings, token: str) -> None:
    async with (
        running_app(settings, on_discord=True) as app,
        drag_board(app, settings) as links,
        in_background(keep_trimming()),
    ):
        app.part(Groups).most = settings.most_groups
        await checkup.prove_writable(app)
        await threads.SLOW.run(_fill_caches)
        _shorten_gc_pauses()
        heartbeat = heartbeat_file(settings.database)
        # Logged only once the bot has connected, so that a refused token's error stands alone.
        notices = [] if links else [DRAGGING_IS_OFF]

        def on_healthy() -> None:
            while notices:
                log.info("%s", notices.pop())
            heartbeat.touch()

        try:
            app.parts[Operator] = settings.operator
            await stay_connected(app, token, links, on_healthy)
        except BadTokenError:
            raise CommandError(tokens.refusal(token)) from None
        finally:
            with suppress(OSError):
                heartbeat.unlink()


def _fill_caches() -> None:
    """So that the first player does not wait for them."""
    draw_board(generate(""))
    suggest_zones("a")


def _shorten_gc_pauses() -> None:
    """What is loaded by now stays for good, so the garbage collector need not scan it again."""
    gc.collect()
    gc.freeze()
    # With 1,000 pages open a full collection takes 130 ms and frees little, so make it rarer.
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, 5 * old)
