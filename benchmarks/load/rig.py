"""A stand-in for Discord, the real bot pointed at it, and a crowd to play."""

import asyncio
import gc
import re
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from benchmarks.load import pacing
from benchmarks.load.crowd import Crowd
from bot.core.app import open_app
from bot.core.database.connections import open_database
from bot.core.database.migrate import bundled_migrations
from bot.play.boards import dealing
from engine import Board, generate, stars
from testkit.history import SECRET
from testkit.standin import BotProcess, StandIn
from testkit.support import daily_seed

# The bot runs on the real clock, so a run that crosses midnight UTC stops at a refused move.
START = datetime.now(UTC)
DAY = timedelta(days=1)
# The database version of the first release.
_FIRST_RELEASED = 6


class Rig:
    """Players are spread evenly over the servers."""

    def __init__(
        self, discord: Any, folder: Path, servers: int, players: int, checkout: Path | None
    ) -> None:
        self.discord = discord
        env = {"APPLEGAME_SECRET": SECRET}
        self.bot = BotProcess(discord, folder, env=env, ready_text="Ready as", checkout=checkout)
        self.guilds = [discord.add_guild() for _ in range(servers)]
        self.members = [self.guilds[n % servers].add_member(f"player {n}") for n in range(players)]
        self.crowd = Crowd({guild: todays_board(guild) for guild in self.guilds})

    async def fake_best_known(self, *practice_seeds: str) -> None:
        """Leave the solver nothing to do, by giving every board a made-up best known score."""
        async with (
            open_app(self.bot.database, lambda: START, SECRET) as app,
            app.transaction() as uow,
        ):
            for seed in (*practice_seeds, *self._daily_seeds()):
                await dealing.deal(uow.db, seed)
            await uow.db.run("UPDATE boards SET par = 140, par_line = '', typical = 100")

    async def create_oldest_database(self) -> None:
        """As `fake_best_known`, in a new file that any release can open and upgrade for itself."""
        boards = {seed: generate(seed) for seed in self._daily_seeds()}
        async with (
            open_database(self.bot.database, bundled_migrations()[:_FIRST_RELEASED]) as database,
            database.transaction() as db,
        ):
            await db.run_many(
                """INSERT INTO boards (seed, cells, stars, par, par_line, typical)
                   VALUES (?, ?, ?, 140, '', 100)""",
                [(seed, board.line, stars(board.total)) for seed, board in boards.items()],
            )

    def _daily_seeds(self) -> list[str]:
        days = (START.date(), (START + DAY).date())
        return [daily_seed(SECRET, guild.id, day) for guild in self.guilds for day in days]

    async def start(self) -> None:
        await self.bot.start()
        for first in range(0, len(self.members), pacing.AT_ONCE):
            await asyncio.gather(
                *map(self.crowd.open_daily, self.members[first : first + pacing.AT_ONCE])
            )
        # A pause to collect this process's garbage would be counted against the bot.
        gc.freeze()

    async def flat_out(self, seconds: float) -> pacing.Round:
        return await pacing.flat_out(self.crowd.move, self.bot.pid, pacing.for_seconds(seconds))

    async def at_rate(self, rate: float, seconds: float) -> list[float]:
        return await pacing.at_rate(self.crowd.move, rate, pacing.for_seconds(seconds))

    def query(self, sql: str) -> Sequence[Any]:
        """The first row, from the bot's database."""
        with closing(sqlite3.connect(self.bot.database)) as connection:
            return tuple(connection.execute(sql).fetchone())

    def worker_pids(self) -> dict[str, int]:
        """The latest process of each worker that is running."""
        started = re.findall(r"Started the (\w+) worker, process (\d+)", self.bot.log)
        return {name: int(pid) for name, pid in started if Path("/proc", pid).exists()}


def todays_board(guild: Any) -> Board:
    return generate(daily_seed(SECRET, guild.id, START.date()))


@asynccontextmanager
async def rigged(
    folder: Path, servers: int, players: int, shards: int = 1, checkout: Path | None = None
) -> AsyncIterator[Rig]:
    """The bot is not yet started, so that its database can be filled first."""
    async with StandIn(keep_bodies=False, shards=shards) as discord:
        rig = Rig(discord, folder, servers, players, checkout)
        try:
            yield rig
        except BaseException as error:
            error.add_note(f"The end of the bot's log:\n{rig.bot.log[-2000:]}")
            raise
        finally:
            if rig.bot.running:
                await rig.bot.kill()
        if discord.violations:
            raise RuntimeError(f"the bot broke Discord's rules: {discord.violations[:3]}")


@asynccontextmanager
async def playing(
    folder: Path, servers: int, players: int, shards: int = 1, checkout: Path | None = None
) -> AsyncIterator[Rig]:
    """The bot is running, everyone has a game open, and the worker is idle."""
    async with rigged(folder, servers, players, shards, checkout) as rig:
        await rig.create_oldest_database()
        await rig.start()
        yield rig
