"""What was stored with any release opens, whole, in this one."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from bot.core.app import open_app
from bot.core.database import backups
from bot.core.database.migrate import bundled_migrations
from bot.features.home.page_state import game_id_in
from bot.features.operations import checkup
from bot.features.operations import store as check_store
from bot.features.races.states import watch
from bot.features.sign_in import admission
from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.rules import SignIns, open_links
from bot.play.games.views import view_game
from testkit.signing_in import new_key
from testkit.support import play_daily
from tests.releases.make import FOLDER, PLAYERS, digests, what_players_see


def test_this_version_has_a_database_kept():
    assert (FOLDER / f"version-{len(bundled_migrations())}.sqlite").exists()


@pytest.mark.parametrize("kept", sorted(FOLDER.glob("*.sqlite")), ids=lambda path: path.stem)
async def test_a_released_database_opens_whole_and_plays_on(kept, tmp_path, clock):
    notes = json.loads(kept.with_suffix(".json").read_text())
    released = notes["migrations"]
    assert digests(bundled_migrations())[: len(released)] == released, "a migration was edited"

    clock.now = datetime.fromisoformat(notes["now"])
    async with open_app(shutil.copyfile(kept, tmp_path / "old.db"), clock) as app:
        seen = await what_players_see(app)
        assert {name: seen[name] for name in notes["seen"]} == notes["seen"]
        links = await open_links(app, "")
        ticket = links.read(links.token(PLAYERS[1], Target(TargetType.RACE, 1)))
        token = await admission.redeem(app, ticket, admission.Keys(None, new_key()))
        sign_in = await SignIns(app).verify(token)
        state = await watch(app, sign_in.player.server_id, ticket.target.id)
        game_id = await game_id_in(app, sign_in, state.race)
        assert len((await view_game(app, sign_in.player, game_id)).game.moves) == 4

        clock.advance(days=1)
        assert (await play_daily(app, PLAYERS[0])).record.finished
        db = app.read().db
        assert {agrees async for _, agrees in checkup.replayed(db, None)} == {True}
        assert await check_store.servers_with_wrong_totals(db) == []
    backups.check(tmp_path / "old.db")


def every_score(path):
    queries = [
        "SELECT id, server_id, user_id, board_id, contest_id, score, struck FROM games",
        "SELECT game_id, number, r1, c1, r2, c2, played_at FROM moves",
        "SELECT id, seed, par FROM boards",
    ]
    with closing(sqlite3.connect(path)) as db:
        return [set(db.execute(sql)) for sql in queries]


@pytest.mark.parametrize("kept", sorted(FOLDER.glob("*.sqlite")), ids=lambda path: path.stem)
async def test_an_upgrade_changes_no_score_or_move(kept, tmp_path, clock):
    path = shutil.copyfile(kept, tmp_path / "old.db")
    before = every_score(path)
    assert all(before)
    async with open_app(path, clock):
        pass
    assert every_score(path) == before
