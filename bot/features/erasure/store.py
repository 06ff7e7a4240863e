"""Notes of erasures. Each is kept twice, for good.

A table puts them in every copy of the database. A file beside it outlives every restore.
"""

import hashlib
import os
import re
import sqlite3
from collections.abc import Set
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from bot.core.database.errors import StoreError
from bot.core.database.files import uri_of_readable
from bot.core.database.session import Session, from_millis, to_millis

# Not tied to the start of a line, so that a line cut short by a crash spoils no later one.
_LINE = re.compile(r"([0-9a-f]{64}) (\d{1,14})\r?\n", re.ASCII)


class Note(NamedTuple):
    subject: str
    erased_at: datetime


def person(user_id: int) -> str:
    return hashlib.sha256(f"erased user {user_id}".encode()).hexdigest()


def server(server_id: int) -> str:
    return hashlib.sha256(f"erased server {server_id}".encode()).hexdigest()


def notes_path(database: Path) -> Path:
    return Path(f"{database.resolve()}.erasures")


async def database_path(db: Session) -> Path:
    return Path(await db.value("SELECT file FROM pragma_database_list WHERE name = 'main'"))


def read_file(database: Path) -> set[Note]:
    path = notes_path(database)
    try:
        text = path.read_text(encoding="ascii", errors="replace")
    except FileNotFoundError:
        return set()
    except OSError as error:
        raise StoreError(f"{path} cannot be read: {error.strerror}") from error
    return {Note(subject, from_millis(int(millis))) for subject, millis in _LINE.findall(text)}


def add_to_file(database: Path, notes: Set[Note]) -> set[Note]:
    """They are on disk when this returns. It returns all that the file then holds."""
    path, known = notes_path(database), read_file(database)
    if new := sorted(notes - known):
        try:
            path.touch(mode=0o600)
            with path.open("a", encoding="ascii") as file:
                file.writelines(f"{note.subject} {to_millis(note.erased_at)}\n" for note in new)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise StoreError(f"{path} cannot be written: {error.strerror}") from error
    return known | notes


def read_copy(copy: Path) -> dict[Note, bool]:
    """As `read`, for a database that is not open. One too old or too damaged to say has none."""
    try:
        with closing(sqlite3.connect(f"{uri_of_readable(copy)}?mode=ro", uri=True)) as db:
            rows = db.execute("SELECT subject, erased_at, finished FROM erasures").fetchall()
    except (sqlite3.DatabaseError, StoreError):
        return {}
    return {Note(subject, from_millis(at)): bool(finished) for subject, at, finished in rows}


async def read(db: Session) -> dict[Note, bool]:
    """Each note, with whether this database has finished that erasure."""
    rows = await db.rows("SELECT subject, erased_at, finished FROM erasures")
    return {Note(subject, from_millis(at)): bool(finished) for subject, at, finished in rows}


async def times(db: Session, subject: str) -> list[datetime]:
    rows = await db.rows("SELECT erased_at FROM erasures WHERE subject = ?", subject)
    return [from_millis(row[0]) for row in rows]


async def put(db: Session, note: Note, *, finished: bool) -> None:
    await db.run(
        "INSERT OR REPLACE INTO erasures (subject, erased_at, finished) VALUES (?, ?, ?)",
        note.subject,
        note.erased_at,
        finished,
    )


async def user_ids(db: Session) -> list[int]:
    return await db.column("SELECT user_id FROM members UNION SELECT user_id FROM preferences")


async def server_played_since(db: Session, server_id: int, moment: datetime) -> bool:
    sql = """SELECT 1 FROM games CROSS JOIN moves ON game_id = games.id
             WHERE server_id = ? AND played_at > ? LIMIT 1"""
    return await db.exists(sql, server_id, moment)
