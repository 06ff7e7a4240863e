"""Why the database could not be used, in words that say what to do."""

import sqlite3
from enum import Enum

from bot.i18n import lazy


class Fault(Enum):
    """What a player is told, in their language. An error's own message is for the operator."""

    DISK_FULL = lazy("Tell whoever runs this bot: the disk is full; free some space.")
    DISK_ERROR = lazy(
        "Tell whoever runs this bot: the disk refused a read or write; "
        "check that it is healthy and not full."
    )
    READ_ONLY = lazy(
        "Tell whoever runs this bot: the database is read-only; make its file and folder writable."
    )
    LOCKED = lazy(
        "Tell whoever runs this bot: another program has locked the database; close that program."
    )
    DAMAGED = lazy("Tell whoever runs this bot: the database file is damaged; restore a backup.")
    STOPPING = lazy("The bot is stopping; try again once it is back.")
    OTHER = lazy("Tell whoever runs this bot: its log says why the database cannot be used.")


_CAUSES = {
    sqlite3.SQLITE_FULL: ("the disk is full; free some space", Fault.DISK_FULL),
    sqlite3.SQLITE_IOERR: (
        "the disk refused a read or write; check that it is healthy and not full",
        Fault.DISK_ERROR,
    ),
    sqlite3.SQLITE_READONLY: (
        "the database is read-only; make its file and folder writable",
        Fault.READ_ONLY,
    ),
    sqlite3.SQLITE_CANTOPEN: (
        "the database cannot be opened; check its path and permissions",
        Fault.OTHER,
    ),
}


class StoreError(Exception):
    """A fault in the database's surroundings. Nothing of the failed change was kept."""

    def __init__(self, message: str, fault: Fault = Fault.OTHER) -> None:
        super().__init__(message)
        self.fault = fault


class LockedError(StoreError):
    def __init__(self) -> None:
        message = "another program has locked the database; close that program"
        super().__init__(message, Fault.LOCKED)


class DamagedError(StoreError):
    def __init__(self) -> None:
        message = "the database file is damaged, or is not a database; restore a backup"
        super().__init__(message, Fault.DAMAGED)


class Explainer:
    """Inside it, the faults that an operator can mend raise `StoreError`. Bugs pass through."""

    # Damage shows only to the queries that touch it, so it is remembered.
    met_damage = False

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code == sqlite3.SQLITE_BUSY:
            raise LockedError from error
        if primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            self.met_damage = True
            raise DamagedError from error
        if primary_code in _CAUSES:
            raise StoreError(*_CAUSES[primary_code]) from error
