"""What every rule needs: the database, the clock, the key to the daily boards and the workers."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from bot.core.database import secrets as secret_store
from bot.core.database.connections import Database, open_database
from bot.core.database.session import Session
from bot.core.events import EventBus, Topic
from bot.core.languages.choices import LanguageChoices
from bot.core.rate_limits import BURST_SECONDS, SHARE_OF_A_PROCESSOR, RateLimiter
from bot.core.time.clock import Clock
from bot.core.time.timekeeping import Timekeeper
from bot.core.workers.job_runner import JobRunner

# The ids of the two places for which Discord has none. They are far below any that it gives out.
NO_SERVER = 0  # direct messages with the bot
LOCAL_SERVER = 1  # `demo` and `play`

_Result = TypeVar("_Result")
_Part = TypeVar("_Part")


@dataclass(frozen=True, slots=True)
class UnitOfWork:
    """The database at one instant. Every decision within a change uses the same `now`."""

    db: Session
    now: datetime
    secret: str = field(repr=False)
    # Announced once the change is committed.
    changed: set[Topic] = field(default_factory=set)


class App:
    def __init__(
        self, database: Database, clock: Clock, secret: str, only_server: int | None
    ) -> None:
        self._database = database
        self.time = clock if isinstance(clock, Timekeeper) else Timekeeper(clock)
        self._clock = clock
        self._secret = secret
        # `demo` and `play` have only the machine's clock, so they set this to their own server.
        self.only_server = only_server
        self.events = EventBus()
        self.languages = LanguageChoices()
        # A sprint, like a challenge or an event, starts only on the page or in a terminal. So a
        # Discord bot with no page turns this off.
        self.has_sprint = True
        # The Discord client sets this if it offers links.
        self.has_page = False
        self.parts: dict[object, Any] = {}
        self._rate_limiter = RateLimiter(BURST_SECONDS, SHARE_OF_A_PROCESSOR)
        self.job_runner = JobRunner(self._rate_limiter, clock)

    def now(self) -> datetime:
        return self._clock()

    def part(self, cls: Callable[["App"], _Part]) -> _Part:
        """This app's one instance of the class, made at first use: a feature's state in memory."""
        if cls not in self.parts:
            self.parts[cls] = cls(self)
        part: _Part = self.parts[cls]
        return part

    def keeps(self, server_id: int) -> bool:
        """Whether this process may open, close and erase things in the server."""
        return self.only_server in (None, server_id)

    @property
    def met_damage(self) -> bool:
        return self._database.met_damage

    def charge(self, user_id: int, seconds: float) -> None:
        """Refuses a player who has asked for more than their share of slow work."""
        self._rate_limiter.spend(user_id, self._clock(), seconds)

    def read(self) -> UnitOfWork:
        """For quick reads."""
        return UnitOfWork(self._database.reader, self._clock(), self._secret)

    def slow_read(self) -> UnitOfWork:
        """For reading many rows. However long it takes, it holds up no move and no `read`."""
        return UnitOfWork(self._database.slow_reader, self._clock(), self._secret)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[UnitOfWork]:
        """For writing: on disk once the block is left, and undone if it raises."""
        # Read before queueing, so that a move that arrived in time is not made late by others.
        now = self._clock()
        async with self._database.transaction() as db:
            uow = UnitOfWork(db, now, self._secret)
            yield uow
        self.events.publish(uow.changed)

    async def batched(self, work: Callable[[UnitOfWork], Awaitable[_Result]]) -> _Result:
        """As `transaction`, for a change as frequent as a move. It costs a little less."""
        now = self._clock()
        changed: set[Topic] = set()
        result = await self._database.batched(
            lambda db: work(UnitOfWork(db, now, self._secret, changed))
        )
        self.events.publish(changed)
        return result


@asynccontextmanager
async def open_app(
    path: Path, clock: Clock, secret: str | None = None, only_server: int | None = None
) -> AsyncIterator[App]:
    """Without a `secret`, one is made at the first start and kept in the database."""
    async with open_database(path) as database:
        if secret is None:
            async with database.transaction() as db:
                secret = await secret_store.keep(db, "daily", secrets.token_hex(32))
        app = App(database, clock, secret, only_server)
        await app.languages.load(database.reader)
        async with app.job_runner.pool.serving():
            yield app
