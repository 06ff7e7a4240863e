"""The few calls that queries need. Each is one trip to SQLite's thread, unless it is inline."""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, cast

import aiosqlite

from bot.store.errors import DamagedError, explained

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)

Row = sqlite3.Row


def to_millis(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


def from_millis(millis: int) -> datetime:
    return _EPOCH + millis * _MILLISECOND


class Session:
    def __init__(self, connection: aiosqlite.Connection, direct: sqlite3.Connection) -> None:
        """`direct` is the same connection, without its thread."""
        self._connection = connection
        self._direct = direct
        self._inline = False
        self.met_damage = False

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with self._explained():
            if self._inline:
                return self._direct.execute(sql, values).fetchall()
            return cast(list[Row], await self._connection.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: object) -> Row | None:
        rows = await self.rows(sql, *values)
        return rows[0] if rows else None

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = await self.row(sql, *values)
        return row[0] if row else None

    async def run(self, sql: str, *values: object) -> None:
        await self.rows(sql, *values)

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self._explained():
            if self._inline:
                self._direct.executemany(sql, rows)
            else:
                await self._connection.executemany(sql, rows)

    async def insert(self, sql: str, *values: object) -> int:
        """Insert one row, within a transaction, and return its id."""
        await self.run(sql, *values)
        return int(await self.value("SELECT last_insert_rowid()"))

    @asynccontextmanager
    async def transaction(self, *, inline: bool = False) -> AsyncIterator[None]:
        """All or nothing, and on disk by the time the block is left.

        `inline` runs the statements on the event loop: a few look-ups by key take less time than
        their trips would. Waiting for the lock and syncing the disk still happen in the thread.
        """
        try:
            await self.run("BEGIN IMMEDIATE")
            self._inline = inline
            try:
                yield
            finally:
                self._inline = False
            await self.run("COMMIT")
        except BaseException:
            with self._explained():
                await self._connection.rollback()
            raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with explained():
                yield
        except DamagedError:
            self.met_damage = True
            raise
