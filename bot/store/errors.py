"""Why the database could not be used, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full; free some space",
    sqlite3.SQLITE_IOERR: "the disk refused a read or write; check that it is healthy and not full",
    sqlite3.SQLITE_READONLY: "the database is read-only; make its file and folder writable",
    sqlite3.SQLITE_CANTOPEN: "the database cannot be opened; check its path and permissions",
}


class StoreError(Exception):
    """A fault in the database's surroundings. Nothing of the failed change was kept."""


class LockedError(StoreError):
    def __init__(self) -> None:
        super().__init__("another program has locked the database; close that program")


class DamagedError(StoreError):
    def __init__(self) -> None:
        super().__init__("the database file is damaged, or is not a database; restore a backup")


@contextmanager
def explained() -> Iterator[None]:
    """Raise `StoreError` for the faults an operator can mend. Bugs pass through."""
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code == sqlite3.SQLITE_BUSY:
            raise LockedError from error
        if primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedError from error
        if primary_code in _CAUSES:
            raise StoreError(_CAUSES[primary_code]) from error
        raise
