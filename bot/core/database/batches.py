"""Changes that arrive together share one commit, and so one wait for the disk."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from bot.core.database.errors import StoreError
from bot.core.database.session import Session

# No change is answered until its batch commits, so this bounds the first one's wait.
MOST_CHANGES = 32

_Result = TypeVar("_Result")
Change = Callable[[Session], Awaitable[_Result]]


class Batch:
    """It takes changes until its transaction begins, so none waits for others to arrive."""

    def __init__(self, transaction: AbstractAsyncContextManager[Session]) -> None:
        self._changes: dict[asyncio.Future[Any], Change[Any]] = {}
        self._begun = False
        self.task = asyncio.create_task(self._commit(transaction))
        self.task.add_done_callback(self._cancel_unanswered)

    @property
    def has_room(self) -> bool:
        return not (self._begun or self.task.done()) and len(self._changes) < MOST_CHANGES

    def add(self, change: Change[_Result]) -> asyncio.Future[_Result]:
        outcome = asyncio.get_running_loop().create_future()
        self._changes[outcome] = change
        return outcome

    def _cancel_unanswered(self, _: object) -> None:
        for outcome in self._changes:
            outcome.cancel()

    async def _commit(self, transaction: AbstractAsyncContextManager[Session]) -> None:
        reports: dict[asyncio.Future[Any], Callable[[], None]] = {}
        try:
            async with transaction as db:
                self._begun = True
                for outcome, change in self._changes.items():
                    if not outcome.cancelled():
                        reports[outcome] = await _attempt(db, change, outcome)
        except Exception as error:
            reports = {outcome: partial(outcome.set_exception, error) for outcome in self._changes}
        # Even a refusal waits until now, as it may rest on an earlier change of the batch.
        for outcome, report in reports.items():
            if not outcome.cancelled():
                report()


@asynccontextmanager
async def block_as_change(
    join: Callable[[Change[None]], asyncio.Future[None]],
) -> AsyncIterator[Session]:
    """Run the caller's block as one change of a batch. It is left once the batch has ended."""
    turn: asyncio.Future[Session] = asyncio.get_running_loop().create_future()
    block_ended = asyncio.Event()
    # Unless the block says otherwise, it was cancelled.
    failure: Exception | None = InterruptedError()

    async def lend_the_connection(db: Session) -> None:
        turn.set_result(db)
        await block_ended.wait()
        if failure is not None:
            raise failure

    outcome = join(lend_the_connection)
    try:
        either: list[asyncio.Future[Any]] = [turn, outcome]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if outcome.done():
            # The batch failed before this turn came.
            outcome.result()
        yield turn.result()
        failure = None
        block_ended.set()
        await outcome
    except Exception as error:
        failure = error
        block_ended.set()
        with suppress(Exception):
            await outcome
        raise
    finally:
        block_ended.set()
        outcome.cancel()


async def _attempt(
    db: Session, change: Change[_Result], outcome: asyncio.Future[_Result]
) -> Callable[[], None]:
    """Make one change, or undo it alone. Returns a call that tells its caller which."""
    # It needs no RELEASE: ROLLBACK TO takes the newest of the name, and COMMIT releases them all.
    await db.run("SAVEPOINT change")
    try:
        report = partial(outcome.set_result, await change(db))
    except StoreError:
        # SQLite may have given up the whole transaction.
        raise
    except Exception as error:
        await db.run("ROLLBACK TO change")
        report = partial(outcome.set_exception, error)
    return report
