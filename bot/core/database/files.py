"""What is checked about a database's files before SQLite is given them."""

import os
from pathlib import Path

from bot.core.database.errors import StoreError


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
    for part in (file, file.parent, Path(f"{file}-wal"), Path(f"{file}-shm")):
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
            "restore a backup, or move that file away to start afresh"
        )
    return file.as_uri()
