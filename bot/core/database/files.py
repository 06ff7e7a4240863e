"""A database's files, and what is checked about them before SQLite is given them."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from bot.core.database.errors import Explainer, StoreError

_INSTRUCTIONS_BETWEEN_LOOKS = 1_000_000


def parts(database: Path) -> list[Path]:
    """A database is all of these files. A log left behind would be replayed into its successor."""
    return [Path(f"{database}{part}") for part in ("", "-wal", "-shm", "-journal")]


def size(database: Path) -> int:
    return sum(part.stat().st_size for part in parts(database)[:2] if part.exists())


def delete(database: Path) -> None:
    # The main file goes last, so that a kill leaves nothing that would not be found again.
    for part in reversed(parts(database)):
        part.unlink(missing_ok=True)


def create_private(path: Path) -> None:
    """The file holds the key to every future board, so only its owner may read it."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
    except OSError as error:
        raise StoreError(f"the database cannot be created: {error.strerror}") from error


def require_writable(path: Path) -> None:
    """Asked first: SQLite would leave read-only files beside it, which outlast the remedy."""
    file = path.resolve()
    for part in (*parts(file), file.parent):
        if part.exists() and not os.access(part, os.W_OK):
            raise StoreError(f"the database is read-only; let this user write to {part}")


def uri_of_readable(path: Path) -> str:
    if not (path.is_file() and os.access(path, os.R_OK)):
        raise StoreError("the database cannot be opened; it must be a file that this user can read")
    file = path.resolve()
    log = Path(f"{file}-wal")
    # SQLite would take it for a new database, and delete the log with the newest moves in it.
    if file.stat().st_size == 0 and log.exists() and log.stat().st_size:
        raise StoreError(
            f"the database is empty, though {log.name} shows that it was in use; "
            "restore a backup, or move that file away to begin anew"
        )
    return file.as_uri()


@contextmanager
def read_only(path: Path, stop: Event | None = None) -> Iterator[sqlite3.Connection]:
    """For a thread. Another may set `stop`, which interrupts a long query."""
    uri = f"{uri_of_readable(path)}?mode=ro"
    with Explainer(), closing(sqlite3.connect(uri, uri=True)) as db:
        if stop:
            db.set_progress_handler(stop.is_set, _INSTRUCTIONS_BETWEEN_LOOKS)
        yield db
