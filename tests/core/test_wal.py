"""SQLite's write-ahead log: how large it stays, and what it keeps of someone who was erased."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from bot.core.app import open_app
from bot.features.erasure import removals
from bot.features.privacy import rules as privacy_rules
from testkit.support import SECRET, play_daily, player

ANN = replace(player(1), name="Annabel Unmistakable")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "bot.db"


@contextmanager
def another_programs_reader(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN")
        db.execute("SELECT count(*) FROM games").fetchall()
        yield


def log_of(path):
    return Path(f"{path}-wal").read_bytes()


def names_ann(path):
    return ANN.name.encode() in log_of(path) + path.read_bytes()


async def test_the_log_shrinks_again_once_a_reader_has_gone(path, clock):
    async with open_app(path, clock, SECRET) as app:
        with another_programs_reader(path):
            async with app.transaction() as uow:
                await uow.db.run("CREATE TABLE filler AS SELECT zeroblob(12000000)")
        assert len(log_of(path)) > 12_000_000
        for _ in range(2):
            await play_daily(app, ANN, 1)
        assert len(log_of(path)) < 9_000_000


async def test_an_erased_player_is_in_neither_file(path, clock):
    async with open_app(path, clock, SECRET) as app:
        await play_daily(app, ANN, 3)
        assert ANN.name.encode() in log_of(path)
        await privacy_rules.erase(app, ANN.user_id)
        assert not names_ann(path)


async def test_an_erased_server_is_in_neither_file(path, clock):
    async with open_app(path, clock, SECRET) as app:
        await play_daily(app, ANN, 3)
        await removals.note_servers(app, set())
        clock.advance(days=31)
        await removals.note_servers(app, set())
        assert not names_ann(path)


async def test_a_reader_only_puts_the_truncation_off(path, clock):
    async with open_app(path, clock, SECRET) as app:
        await play_daily(app, ANN, 3)
        with another_programs_reader(path):
            await privacy_rules.erase(app, ANN.user_id)
            await play_daily(app, player(2), 1)
            assert ANN.name.encode() in log_of(path)
        for _ in range(100):
            await asyncio.sleep(0.05 if log_of(path) else 0)
        assert not names_ann(path)
