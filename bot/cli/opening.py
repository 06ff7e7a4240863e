"""Opening the database for a command."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.cli.errors import CommandError
from bot.game import clock
from bot.game.arcade import Arcade, open_arcade
from bot.store.errors import StoreError


@asynccontextmanager
async def arcade_at(path: Path, secret: str | None) -> AsyncIterator[Arcade]:
    try:
        async with open_arcade(path, clock.system_clock, secret) as arcade:
            yield arcade
    except StoreError as error:
        raise CommandError(f"{path}: {error}") from error
