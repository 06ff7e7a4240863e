"""Opening the SQLite file: one connection writes, and another reads without holding it up."""

import asyncio
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.store.errors import StoreError, explained
from bot.store.migrate import bundled_migrations, checked_version, migrate
from bot.store.session import Row, Session

_LOCK_WAIT_SECONDS = 2


class Database:
    def __init__(self, writer: Session, reader: Session) -> None:
        self.reader = reader
        self._writer = writer
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        """Changes take turns, in order of arrival. Never wait for anything else inside one."""
        async with self._turn, self._writer.transaction():
            yield self._writer


@asynccontextmanager
async def open_database(
    path: Path, migrations: Sequence[str] | None = None
) -> AsyncIterator[Database]:
    """Create or upgrade the file. One that this code cannot use is refused untouched."""
    scripts = bundled_migrations() if migrations is None else migrations
    _create_private(path)
    async with AsyncExitStack() as stack:
        writer = await _connect(stack, path)
        await checked_version(writer, len(scripts))
        await writer.run("PRAGMA journal_mode = WAL")
        await writer.run("PRAGMA synchronous = FULL")
        await writer.run("PRAGMA foreign_keys = ON")
        await migrate(writer, scripts)
        reader = await _connect(stack, path)
        await reader.run("PRAGMA query_only = ON")
        yield Database(writer, reader)


def _create_private(path: Path) -> None:
    """The file holds the key to every future board, so only its owner may read it."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
    except OSError as error:
        raise StoreError(f"the database cannot be created: {error.strerror}") from error
    # Checked here because aiosqlite's thread prints a traceback when it fails to connect.
    if not (path.is_file() and os.access(path, os.R_OK)):
        raise StoreError("the database cannot be opened; it must be a file that this user can read")


async def _connect(stack: AsyncExitStack, path: Path) -> Session:
    with explained():
        connection = await stack.enter_async_context(
            aiosqlite.connect(path, isolation_level=None, timeout=_LOCK_WAIT_SECONDS)
        )
    connection.row_factory = Row
    return Session(connection)
