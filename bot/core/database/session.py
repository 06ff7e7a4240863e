"""The few calls that queries need. Each is one trip to SQLite's thread.

A `datetime` that is passed as a value is stored in milliseconds, and a `date` as ISO text.
"""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime, timedelta
from typing import Any, cast

import aiosqlite

from bot.core.database.errors import Explainer

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)

Row = sqlite3.Row


def to_millis(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


def from_millis(millis: int) -> datetime:
    return _EPOCH + millis * _MILLISECOND


sqlite3.register_adapter(datetime, to_millis)
sqlite3.register_adapter(date, date.isoformat)


class Session:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.explainer = Explainer()
        # Set by a change that erases someone, so that the log is truncated after its commit.
        self.has_erased = False

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with self.explainer:
            return cast(list[Row], await self._connection.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: object) -> Row | None:
        rows = await self.rows(sql, *values)
        return rows[0] if rows else None

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = await self.row(sql, *values)
        return row[0] if row else None

    async def column(self, sql: str, *values: object) -> list[Any]:
        """The first column of each row."""
        return [row[0] for row in await self.rows(sql, *values)]

    async def exists(self, sql: str, *values: object) -> bool:
        return bool(await self.rows(sql, *values))

    async def run(self, sql: str, *values: object) -> None:
        await self.rows(sql, *values)

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.explainer:
            await self._connection.executemany(sql, rows)

    async def insert(self, sql: str, *values: object) -> int:
        """Insert one row, within a transaction, and return its id."""
        await self.run(sql, *values)
        return int(await self.value("SELECT last_insert_rowid()"))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        """All or nothing, and on disk by the time the block is left."""
        try:
            await self.run("BEGIN IMMEDIATE")
            yield
            await self.run("COMMIT")
        except BaseException:
            with self.explainer:
                await self._connection.rollback()
            raise
