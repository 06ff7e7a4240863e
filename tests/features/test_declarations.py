"""What features declare is all called, and covers every table that holds a person or a server."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from importlib import import_module
from pathlib import Path

import pytest

from bot.core.app import open_app
from bot.features import installed
from bot.features.erasure import rules as erasure_rules
from bot.features.moderation import rules as moderation_rules
from bot.features.privacy import rules as privacy_rules
from bot.play import feature
from bot.play.feature import Feature
from bot.play.games.active_game import open_scheduled
from bot.play.kinds import Kind
from bot.play.totals import finalising
from testkit.support import SECRET, player

ANN = player(1)
WRITES = (sqlite3.SQLITE_DELETE, sqlite3.SQLITE_UPDATE)


def test_every_declaration_is_installed():
    declared = [
        value
        for path in Path(installed.__file__).parent.glob("*/feature.py")
        for value in vars(import_module(f"bot.features.{path.parent.name}.feature")).values()
        if isinstance(value, Feature)
    ]
    assert set(declared) == set(installed.FEATURES)


def tables_naming(path, columns):
    sql = """SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
             WHERE t.type = 'table'"""
    with closing(sqlite3.connect(path)) as db:
        return {table for table, column in db.execute(sql) if column.endswith(columns)}


@pytest.mark.parametrize(
    ("act", "subject", "actions", "columns"),
    [
        (privacy_rules.export, ANN.user_id, (sqlite3.SQLITE_READ,), ("user_id", "host_id")),
        (erasure_rules.erase_person, ANN.user_id, WRITES, ("user_id", "host_id")),
        (erasure_rules.erase_server, ANN.server_id, (sqlite3.SQLITE_DELETE,), ("server_id",)),
    ],
)
async def test_no_table_with_an_id_is_forgotten(
    tmp_path, clock, monkeypatch, act, subject, actions, columns
):
    path = tmp_path / "applegame.db"
    async with open_app(path, clock, SECRET) as app:
        await open_scheduled(app, ANN, Kind.DAILY)
    touched, connect = set(), sqlite3.connect

    def note(action, table, *_):
        if action in actions:
            touched.add(table)
        return sqlite3.SQLITE_OK

    def watched(*arguments, **options):
        # SQLite names each table that a statement reaches, through a cascade too.
        connection = connect(*arguments, **options)
        connection.set_authorizer(note)
        return connection

    expected = tables_naming(path, columns)
    monkeypatch.setattr(sqlite3, "connect", watched)
    async with open_app(path, clock, SECRET) as app:
        touched.clear()
        await act(app, subject)
    assert "games" in expected
    # An attempt stays spent until its contest closes, or erasing would buy a second one.
    kept = {"spent_attempts"} if act is erasure_rules.erase_person else set()
    assert expected - touched == kept


async def test_a_feature_hears_of_a_close_and_again_after_a_strike(app, clock, monkeypatch):
    heard = []

    def hook(name):
        async def hear(uow, contest):
            heard.append((name, contest.id))

        return hear

    listener = Feature(on_close=hook("close"), on_unfinalise=hook("undo"), on_strike=hook("strike"))
    monkeypatch.setattr(feature, "_installed", [listener])
    game = (await open_scheduled(app, ANN, Kind.DAILY)).record
    clock.now += timedelta(days=1)
    await finalising.finalise_overdue(app)
    await moderation_rules.set_struck(app, ANN.server_id, game.id, True)
    await finalising.finalise_overdue(app)
    assert heard == [(name, game.contest.id) for name in ("close", "undo", "strike", "close")]
