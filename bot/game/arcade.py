"""What every rule needs: the database, the clock, the key to the daily boards and the solver."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from bot.game.allowance import BURST_SECONDS, SHARE_OF_A_PROCESSOR, Allowance
from bot.game.analyst import Analyst
from bot.game.changes import Changes, Topic
from bot.game.clock import Clock
from bot.store import secrets as stored_secrets
from bot.store.database import Database, open_database
from bot.store.session import Session

# The "server" of games played in direct messages.
NO_SERVER = 0

_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Moment:
    """The database at one instant. Every decision within a change uses the same `now`."""

    db: Session
    now: datetime
    secret: str = field(repr=False)
    # Announced once the change is committed.
    changed: set[Topic] = field(default_factory=set)


class Arcade:
    def __init__(self, database: Database, clock: Clock, secret: str) -> None:
        self._database = database
        self._clock = clock
        self._secret = secret
        self.changes = Changes()
        self.analyst = Analyst(self.charge)
        self._allowance = Allowance(BURST_SECONDS, SHARE_OF_A_PROCESSOR)

    def now(self) -> datetime:
        return self._clock()

    @property
    def met_damage(self) -> bool:
        return self._database.met_damage

    def charge(self, user_id: int, seconds: float) -> None:
        """Refuses a player who has asked for more than their share of slow work."""
        self._allowance.spend(user_id, self._clock(), seconds)

    def look(self) -> Moment:
        """For quick reads."""
        return Moment(self._database.reader, self._clock(), self._secret)

    def survey(self) -> Moment:
        """For reading many rows. However long it takes, it holds up no move and no `look`."""
        return Moment(self._database.slow_reader, self._clock(), self._secret)

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Moment]:
        """For writing: committed when the block ends, undone if it raises."""
        # Read before queueing, so that a move that arrived in time is not made late by others.
        now = self._clock()
        async with self._database.transaction() as db:
            at = Moment(db, now, self._secret)
            yield at
        self.changes.announce(at.changed)

    async def quick_change(self, work: Callable[[Moment], Awaitable[_Result]]) -> _Result:
        """As `change`, for one that is small and made very often. It runs on the event loop."""
        now = self._clock()
        changed: set[Topic] = set()
        result = await self._database.batched(
            lambda db: work(Moment(db, now, self._secret, changed))
        )
        self.changes.announce(changed)
        return result


@asynccontextmanager
async def open_arcade(path: Path, clock: Clock, secret: str | None = None) -> AsyncIterator[Arcade]:
    """Without a `secret`, one is made at the first start and kept in the database."""
    async with open_database(path) as database:
        if secret is None:
            async with database.transaction() as db:
                secret = await stored_secrets.keep(db, "daily", secrets.token_hex(32))
        arcade = Arcade(database, clock, secret)
        try:
            yield arcade
        finally:
            await arcade.analyst.worker.close()
