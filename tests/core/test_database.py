import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.core.database.connections import open_database
from bot.core.database.errors import StoreError
from bot.core.database.migrate import bundled_migrations

FIRST = (
    "CREATE TABLE notes (text); -- a comment; with a semicolon\nINSERT INTO notes VALUES ('a;b');"
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "test.db"


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


async def opened(path, migrations=None):
    async with open_database(path, migrations):
        pass


async def test_a_new_database_is_current_durable_and_private(path):
    async with open_database(path) as database, database.transaction() as db:
        assert await db.value("PRAGMA user_version") == len(bundled_migrations())
        assert await db.value("PRAGMA journal_mode") == "wal"
        assert await db.value("PRAGMA synchronous") == 2
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0


async def test_each_migration_runs_once(path):
    await opened(path, [FIRST])
    await opened(path, [FIRST, "INSERT INTO notes VALUES ('second')"])
    await opened(path, [FIRST, "INSERT INTO notes VALUES ('second')"])
    assert query(path, "SELECT text FROM notes") == [("a;b",), ("second",)]


@pytest.mark.parametrize(
    "ending", ["INSERT INTO missing VALUES (1);", "INSERT INTO notes VALUES ('"]
)
async def test_a_broken_migration_leaves_no_trace(path, ending):
    with pytest.raises(StoreError, match="migration 2 failed"):
        await opened(path, [FIRST, "CREATE TABLE more (x); DELETE FROM notes;" + ending])
    assert query(path, "SELECT name FROM sqlite_master") == [("notes",)]
    assert query(path, "SELECT text FROM notes") == [("a;b",)]
    assert query(path, "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize("journal", ["wal", "delete"])
async def test_a_newer_database_is_refused_untouched(path, journal):
    await opened(path, [FIRST, FIRST.replace("notes", "later")])
    query(path, f"PRAGMA journal_mode = {journal}")
    before = path.read_bytes()
    with pytest.raises(StoreError, match=r"version 2 .* only up to 1"):
        await opened(path, [FIRST])
    assert path.read_bytes() == before


async def test_other_files_are_refused_untouched(tmp_path):
    foreign, text = tmp_path / "foreign.db", tmp_path / "notes.txt"
    query(foreign, "CREATE TABLE theirs (x)")
    text.write_text("not a database\n" * 100)
    for path, cause in ((foreign, "another program"), (text, "not a database")):
        before = path.read_bytes()
        with pytest.raises(StoreError, match=cause):
            await opened(path)
        assert path.read_bytes() == before


async def test_a_folder_is_not_a_database(tmp_path):
    with pytest.raises(StoreError, match="cannot be opened"):
        await opened(tmp_path)


async def test_a_cancelled_change_is_undone_and_never_seen(path):
    async with open_database(path, [FIRST]) as database:
        written = asyncio.Event()

        async def change():
            async with database.transaction() as db:
                await db.run("DELETE FROM notes")
                written.set()
                await asyncio.Future()

        task = asyncio.create_task(change())
        await written.wait()
        assert await database.reader.value("SELECT count(*) FROM notes") == 1
        task.cancel()
        async with database.transaction() as db:
            assert await db.value("SELECT count(*) FROM notes") == 1


async def test_rebuilding_a_table_keeps_its_children_and_orphaning_them_is_refused(path):
    first = """CREATE TABLE games (id INTEGER PRIMARY KEY);
               CREATE TABLE moves (game REFERENCES games ON DELETE CASCADE);
               INSERT INTO games VALUES (1); INSERT INTO moves VALUES (1);"""
    rebuild = """CREATE TABLE new (id INTEGER PRIMARY KEY); INSERT INTO new SELECT id FROM games;
                 DROP TABLE games; ALTER TABLE new RENAME TO games;"""
    with pytest.raises(StoreError, match=r"migration 3 .* orphaned"):
        await opened(path, [first, rebuild, "DELETE FROM games"])
    assert query(path, "SELECT * FROM games, moves") == [(1, 1)]
