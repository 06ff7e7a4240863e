"""Whole copies of a database, safe to make while the bot plays on."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from bot.core.database import comparing, copies, files
from bot.core.database.errors import DamagedError, Explainer, Fault, StoreError
from bot.core.database.migrate import APPLICATION_ID, bundled_migrations, require_known_version

_TABLES_IN_BUTTONS = ("contests", "games", "matches", "races")
_PAGES_A_STEP = 1000


def is_database(path: Path) -> bool:
    """Whether its header is applegame's. Never ask this of a file that this process has open."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(b"SQLite format 3") and header[68:] == APPLICATION_ID.to_bytes(4)


def is_blank(path: Path) -> bool:
    """Whether the file is missing, or holds no table. A damaged one is not blank."""
    if not path.exists() or path.stat().st_size == 0:
        return True
    try:
        with files.read_only(path) as db:
            return db.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    except StoreError:
        return False


def has_had_a_player(path: Path) -> bool:
    """Somebody who only trains has no game."""
    with files.read_only(path) as db:
        has_members = db.execute("SELECT 1 FROM members").fetchone() is not None
        return has_members or _last_id(db, "games") > 0


def check(path: Path, stop: Event | None = None) -> None:
    with files.read_only(path, stop) as db:
        _check(db, bundled_migrations())


@contextmanager
def checked_copy(
    source: Path, target: Path, scripts: Sequence[str] = (), stop: Event | None = None
) -> Iterator[Path]:
    """A sound snapshot under a temporary name. It replaces `target` unless the block raises.

    Another thread may set `stop`, and the work then ends with an error.
    """
    try:
        copies.remove_abandoned_drafts(target)
        # `mkstemp` makes a file that only its owner can read, as the secret inside needs.
        handle, name = tempfile.mkstemp(copies.DRAFT_SUFFIX, f".{target.name}.", target.parent)
        draft = Path(name)
        try:
            with os.fdopen(handle, "wb") as file:
                _write(source, draft, file.fileno(), stop)
            with files.read_only(draft, stop) as db:
                _check(db, scripts or bundled_migrations())
            yield draft
            draft.replace(target)
        finally:
            files.delete(draft)
    except OSError as error:
        raise StoreError(f"{target} cannot be written: {error.strerror}") from error


def copy(source: Path, target: Path, stop: Event | None = None) -> None:
    with checked_copy(source, target, stop=stop):
        pass


def copy_before_upgrade(path: Path, version: int, scripts: Sequence[str]) -> None:
    target = Path(f"{path.resolve()}.v{version}.backup")
    with checked_copy(path, target, scripts) as draft:
        # This version may have been upgraded before, and then restored from an older backup.
        if target.exists() and not comparing.is_covered(target, by=draft):
            copies.Copies(path).set_aside(target)


def highest_id(path: Path) -> int:
    """Of any game, contest, match or race. A blank or unreadable file has none."""
    try:
        with files.read_only(path) as db:
            return max(_last_id(db, table) for table in _TABLES_IN_BUTTONS)
    except (StoreError, sqlite3.OperationalError):
        return 0


def skip_ids(path: Path, to: int) -> None:
    """Buttons made after a backup outlive its restoring, so their ids must not come round again."""
    with Explainer(), closing(sqlite3.connect(path)) as db, db:
        if (first := _last_id(db, "games") + 1) <= to:
            db.execute("INSERT OR REPLACE INTO skipped_ids VALUES (?, ?)", (first, to))
        for table in _TABLES_IN_BUTTONS:
            used = _last_id(db, table)
            db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, max(used, to)))


def _last_id(db: sqlite3.Connection, table: str) -> int:
    query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?"
    return int(db.execute(query, (table,)).fetchone()[0])


def _write(source: Path, draft: Path, handle: int, stop: Event | None) -> None:
    def after_each_step(*_: int) -> None:
        if stop and stop.is_set():
            raise StoreError("the bot is stopping", Fault.STOPPING)
        # A move's commit waits for the disk, so the disk is never given much to write at once.
        os.fsync(handle)

    with files.read_only(source) as original, closing(sqlite3.connect(draft)) as duplicate:
        # One snapshot for all the steps. In WAL mode it holds up no writer.
        original.execute("BEGIN")
        original.execute("SELECT count(*) FROM sqlite_master").fetchall()
        original.backup(duplicate, pages=_PAGES_A_STEP, progress=after_each_step)
        duplicate.execute("PRAGMA journal_mode = DELETE")


def _check(db: sqlite3.Connection, scripts: Sequence[str]) -> None:
    """Refuse a database that a bot with these migrations could not open and play on."""
    application_id, version = db.execute(
        "SELECT * FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application_id != APPLICATION_ID or version < 1:
        raise StoreError("this is not an applegame database")
    require_known_version(version, len(scripts))
    with closing(sqlite3.connect(":memory:")) as model:
        for script in scripts[:version]:
            model.executescript(script)
        expected = _columns(model)
    if (
        # `quick_check` would not compare the indexes with their tables.
        db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok"
        or not expected <= _columns(db)
        or db.execute("PRAGMA foreign_key_check").fetchone()
    ):
        raise DamagedError


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        db.execute(
            """SELECT tables.name, columns.name
               FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table'"""
        )
    )
