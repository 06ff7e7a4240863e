"""Whole copies of a database, safe to make while the bot plays on."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store.errors import StoreError, explained
from bot.store.migrate import APPLICATION_ID


def is_ours(path: Path) -> bool:
    """By the file's header alone. Never ask this of a database that this process has open."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(b"SQLite format 3") and header[68:] == APPLICATION_ID.to_bytes(4)


def copy(source: Path, target: Path) -> None:
    """One consistent snapshot, checked. The target is replaced only by a whole, sound copy."""
    try:
        # `mkstemp` makes a file that only its owner can read, as the secret inside needs.
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
        os.close(handle)
        draft = Path(name)
        try:
            _write_checked(source, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StoreError(f"{target} cannot be written: {error.strerror}") from error


def skip_ids(path: Path, to: int) -> None:
    """Buttons made after a backup outlive its restoring, so their ids must not come round again."""
    with explained(), closing(sqlite3.connect(path)) as db, db:
        for table in ("contests", "games", "races"):
            query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?"
            (used,) = db.execute(query, (table,)).fetchone()
            db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, max(used, to)))


def _write_checked(source: Path, draft: Path) -> None:
    with (
        explained(),
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
        closing(sqlite3.connect(draft)) as duplicate,
    ):
        # All pages in one step: one snapshot, which in WAL mode holds up no writer.
        original.backup(duplicate)
        duplicate.execute("PRAGMA journal_mode = DELETE")
        if duplicate.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StoreError("the database is damaged, so no copy was made")
