"""Only one bot may use a database: two would both answer every command."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from bot.cli.errors import CommandError, file_errors


@contextmanager
def only_copy(database: Path) -> Iterator[None]:
    """The system frees the lock if its holder dies."""
    lock = filelock.FileLock(f"{database.resolve()}.lock")
    with file_errors("write beside", database):
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise CommandError(
                f"another applegame is already running on {database}. Stop that one first."
            ) from None
    try:
        yield
    finally:
        lock.release()
