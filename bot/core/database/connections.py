"""Opening the SQLite file: one connection writes, and two read without holding it up."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.core import threads
from bot.core.database import backups, files, wal
from bot.core.database.batches import Batch, Change, block_as_change
from bot.core.database.errors import Explainer, Fault, LockedError, StoreError
from bot.core.database.migrate import bundled_migrations, checked_version, migrate
from bot.core.database.session import Row, Session

_LOCK_WAIT_SECONDS = 2

_Result = TypeVar("_Result")


class Database:
    def __init__(self, writer: Session, reader: Session, slow_reader: Session) -> None:
        self.slow_reader = slow_reader
        self.reader = reader
        self._writer = writer
        self._turn = asyncio.Lock()
        self._lock_timeouts = 0
        self._stopped = False
        self._open_batch: Batch | None = None
        # The event loop holds its tasks only weakly.
        self._batch_tasks: set[asyncio.Task[None]] = set()
        self._truncating: asyncio.Task[None] | None = None

    @property
    def met_damage(self) -> bool:
        sessions = self._writer, self.reader, self.slow_reader
        return any(each.explainer.met_damage for each in sessions)

    def transaction(self) -> AbstractAsyncContextManager[Session]:
        """Changes take turns in order of arrival, and those that wait together share a commit.

        Never wait for anything else inside one.
        """
        return block_as_change(self._join_batch)

    async def batched(self, change: Change[_Result]) -> _Result:
        """As `transaction`, for a function. It saves passing the turn from one task to another."""
        return await self._join_batch(change)

    def _join_batch(self, change: Change[_Result]) -> asyncio.Future[_Result]:
        if self._open_batch is None or not self._open_batch.has_room:
            self._open_batch = batch = Batch(self._in_turn())
            self._batch_tasks.add(batch.task)
            batch.task.add_done_callback(self._batch_tasks.discard)
        return self._open_batch.add(change)

    async def stop_writing(self) -> None:
        """Finish the changes in line and refuse any more."""
        await self._fall_in_behind_batches()
        async with self._turn:
            self._stopped = True
            if self._truncating:
                self._truncating.cancel()

    async def _fall_in_behind_batches(self) -> None:
        self._open_batch = None
        # A batch's task joins the line one step of the event loop late.
        await asyncio.sleep(0)

    @asynccontextmanager
    async def _in_turn(self) -> AsyncIterator[Session]:
        timeouts_on_arrival = self._lock_timeouts
        async with self._turn:
            if self._stopped:
                raise StoreError("the bot is stopping; try again once it is back", Fault.STOPPING)
            # Otherwise each in the queue would sit out another program's lock in turn.
            if self._lock_timeouts > timeouts_on_arrival:
                raise LockedError
            try:
                async with self._writer.transaction():
                    yield self._writer
            except LockedError:
                self._lock_timeouts += 1
                raise
            if self._writer.has_erased:
                self._writer.has_erased = False
                await self.truncate_log()

    async def truncate_log(self) -> None:
        """Now, or else as soon as no reader needs it. Call this only between transactions."""
        if not await wal.truncate(self._writer) and self._truncating is None:
            self._truncating = asyncio.create_task(self._truncate_log_later())

    async def _truncate_log_later(self) -> None:
        while self._truncating:
            await asyncio.sleep(wal.RETRY_SECONDS)
            async with self._turn:
                if await wal.truncate(self._writer):
                    self._truncating = None


@asynccontextmanager
async def open_database(
    path: Path, migrations: Sequence[str] | None = None, *, is_a_copy: bool = False
) -> AsyncIterator[Database]:
    """Create or upgrade the file, after a backup unless it `is_a_copy` itself.

    One that this code cannot use is left untouched.
    """
    scripts = bundled_migrations() if migrations is None else migrations
    files.create_private(path)
    uri = files.uri_of_readable(path)
    files.require_writable(path)
    async with AsyncExitStack() as stack:
        writer = await _connect(stack, uri)
        version = await checked_version(writer, len(scripts))
        if 0 < version < len(scripts) and not is_a_copy:
            await threads.SLOW.run(backups.copy_before_upgrade, path, version, scripts)
        await writer.run("PRAGMA journal_mode = WAL")
        await writer.run("PRAGMA synchronous = FULL")
        # Erased data is overwritten, not just unlinked.
        await writer.run("PRAGMA secure_delete = ON")
        await writer.run(f"PRAGMA journal_size_limit = {wal.MOST_LOG_BYTES}")
        await migrate(writer, scripts)
        # Only now: with them on, a migration that rebuilt a table would cascade into its children.
        await writer.run("PRAGMA foreign_keys = ON")
        readers = [await _connect(stack, uri) for _ in range(2)]
        for reader in readers:
            await reader.run("PRAGMA query_only = ON")
        database = Database(writer, *readers)
        stack.push_async_callback(database.stop_writing)
        # The last run may have ended between an erasure and this.
        await database.truncate_log()
        yield database


async def upgrade_copy(path: Path) -> None:
    async with open_database(path, is_a_copy=True):
        pass


@asynccontextmanager
async def open_read_only(path: Path) -> AsyncIterator[tuple[Session, bool]]:
    """The database as it is, and whether it has had every migration."""
    uri = files.uri_of_readable(path)
    newest = len(bundled_migrations())
    async with AsyncExitStack() as stack:
        reader = await _connect(stack, f"{uri}?mode=ro")
        yield reader, await checked_version(reader, newest) == newest


async def _connect(stack: AsyncExitStack, uri: str) -> Session:
    with Explainer():
        connection = await stack.enter_async_context(
            aiosqlite.connect(uri, uri=True, isolation_level=None, timeout=_LOCK_WAIT_SECONDS)
        )
    connection.row_factory = Row
    return Session(connection)
