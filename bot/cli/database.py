"""Opening the database for a command, and locking it."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path

import filelock

from bot.cli.errors import CommandError, file_errors
from bot.cli.recovery import restore_advice
from bot.cli.settings import Settings
from bot.core.app import LOCAL_SERVER, App, open_app
from bot.core.tasks import in_background
from bot.core.time import clock
from bot.core.time.clock import Clock
from bot.core.time.discord_time import DiscordTime
from bot.features import installed
from bot.features.backups.schedule import keep_backing_up, tidy_local_copies
from bot.features.erasure import rules as erasure_rules
from bot.features.operations import clock_damage
from bot.play.boards.best_known import BestKnownTask
from bot.play.outages.rules import watching_for_outages
from bot.play.totals.finalising import keep_finalising


@asynccontextmanager
async def running_app(
    settings: Settings, *, in_terminal: bool = False, on_discord: bool = False
) -> AsyncIterator[App]:
    """The app, with its background work running. Only Discord can check the machine's clock."""
    installed.install()
    time: Clock = clock.system_clock
    if on_discord:
        time = DiscordTime(clock.system_clock, clock.steady_seconds)
    path = settings.database if on_discord else settings.local_database
    only_server = None if on_discord else LOCAL_SERVER
    tend_copies = keep_backing_up if on_discord else tidy_local_copies
    with restore_advice(settings, path) as copies:
        async with open_app(path, time, settings.secret, only_server) as app:
            if on_discord:
                app.time.on_gap(partial(clock_damage.mend, app))
            async with (
                watching_for_outages(app),
                app.time.watching(was_down=not in_terminal),
                keep_finalising(app),
                in_background(*(loop(app) for each in installed.FEATURES for loop in each.loops)),
                in_background(BestKnownTask(app).run(), tend_copies(app, copies)),
            ):
                await erasure_rules.catch_up(app)
                yield app


@contextmanager
def lock_database(database: Path) -> Iterator[None]:
    """Two bots would both answer every command. The system frees the lock if its holder dies."""
    lock = filelock.FileLock(f"{database.resolve()}.lock")
    with file_errors("write beside", database):
        try:
            held = lock.acquire(blocking=False)
        except filelock.Timeout:
            raise CommandError(
                f"another applegame is already running on {database}. Stop that one first."
            ) from None
    with held:
        yield
