"""Brings a database up to date. Its version is SQLite's `user_version`, inside the file."""

import sqlite3
from collections.abc import Iterator, Sequence
from importlib.resources import files

from bot.core.database.errors import StoreError
from bot.core.database.session import Session

APPLICATION_ID = int.from_bytes(b"APPL")


def bundled_migrations() -> list[str]:
    """The scripts in `migrations`, where the nth takes a database to version n."""
    found = (file for file in files("migrations").iterdir() if file.name.endswith(".sql"))
    scripts = sorted(found, key=lambda file: file.name)
    for version, file in enumerate(scripts, start=1):
        if int(file.name.partition("_")[0]) != version:
            raise StoreError(
                f"{file.name} stands where migration {version} should: "
                "each number must have exactly one file"
            )
    return [file.read_text(encoding="utf-8") for file in scripts]


async def checked_version(db: Session, newest: int) -> int:
    """The database's version, if this code may use it. Writes nothing."""
    application_id, version, objects = (
        await db.rows(
            """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
               FROM pragma_application_id, pragma_user_version"""
        )
    )[0]
    if objects and application_id != APPLICATION_ID:
        raise StoreError("the database belongs to another program; choose another file")
    require_known_version(version, newest)
    return int(version)


def require_known_version(version: int, newest: int) -> None:
    if version > newest:
        raise StoreError(
            f"the database is at version {version} and this applegame knows only up to {newest}; "
            "upgrade applegame"
        )


async def migrate(db: Session, scripts: Sequence[str]) -> None:
    """Apply what is missing. Each script commits together with its version, or not at all."""
    while await checked_version(db, len(scripts)) < len(scripts):
        async with db.transaction():
            # Asked again under the lock: another process may have just migrated.
            version = await checked_version(db, len(scripts))
            if version < len(scripts):
                await _apply(db, scripts[version], version + 1)


async def _apply(db: Session, script: str, version: int) -> None:
    try:
        for statement in _statements(script):
            await db.run(statement)
    except sqlite3.Error as error:
        raise StoreError(f"migration {version} failed and was undone: {error}") from error
    if await db.row("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"):
        raise StoreError(f"migration {version} failed and was undone: rows would be orphaned")
    await db.run(f"PRAGMA application_id = {APPLICATION_ID}")
    await db.run(f"PRAGMA user_version = {version}")


def _statements(script: str) -> Iterator[str]:
    # `executescript` would commit the open transaction first, so split the script here.
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
