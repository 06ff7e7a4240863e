"""Opening the database for a command that plays, with par worked out in the background."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.cli.errors import store_errors
from bot.game import clock
from bot.game.arcade import Arcade, open_arcade
from bot.game.par import ParKeeper


@asynccontextmanager
async def arcade_at(path: Path, secret: str | None) -> AsyncIterator[Arcade]:
    with store_errors(path):
        async with open_arcade(path, clock.system_clock, secret) as arcade:
            par_keeper = asyncio.create_task(ParKeeper(arcade).run())
            try:
                yield arcade
            finally:
                par_keeper.cancel()
                await asyncio.wait([par_keeper])
