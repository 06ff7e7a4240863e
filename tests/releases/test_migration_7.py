"""Rebuilding `contests` and `totals` keeps every row, every id, and the count of ids."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.core.app import open_app
from testkit.consistency import flaws_in, rows
from tests.releases.make import FOLDER

KEPT = (
    "SELECT id, server_id, board_id, number, opens_at, closes_at FROM contests",
    "SELECT server_id, period, user_id, apples, days, wins FROM totals",
    "SELECT id, contest_id, score FROM games",
    "SELECT * FROM summaries",
    "SELECT * FROM posts",
    "SELECT * FROM races",
    "SELECT * FROM spent_attempts",
    "SELECT * FROM sqlite_sequence WHERE name IN ('contests', 'games', 'races')",
)


@pytest.mark.parametrize("with_contests", [True, False])
async def test_nothing_is_lost(tmp_path, clock, with_contests):
    path = shutil.copyfile(FOLDER / "version-6.sqlite", tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA foreign_keys = ON")
        # As after a restore, or after the newest contests were erased.
        db.execute("UPDATE sqlite_sequence SET seq = 5000 WHERE name = 'contests'")
        if not with_contests:
            db.execute("DELETE FROM servers")
        # Later migrations add columns, so the old ones are asked for by name.
        queries = [
            query.replace("*", ", ".join(column[0] for column in db.execute(query).description))
            for query in KEPT
        ]
    before = [set(rows(path, query)) for query in queries]
    async with open_app(path, clock):
        assert [set(rows(path, query)) for query in queries] == before
        kinds = rows(path, "SELECT kind, scheduled, finalised FROM contests ORDER BY id")
    expected = [("daily", 1, 1), ("daily", 1, 1), ("daily", 1, 0), ("race", 0, 0)]
    assert kinds == (expected if with_contests else [])
    assert await flaws_in(path) == []
