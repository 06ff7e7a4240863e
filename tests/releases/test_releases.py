"""What was stored with any release opens, whole, in this one."""

import json
import shutil
from datetime import datetime

import pytest

from bot.game import checkup, watching
from bot.game.arcade import open_arcade
from bot.game.links import open_links
from bot.store import checks
from bot.store.migrate import bundled_migrations
from tests.releases.make import FOLDER, PLAYERS, digests, what_players_see
from tests.support import play_daily


def test_this_version_has_a_database_kept():
    assert (FOLDER / f"version-{len(bundled_migrations())}.sqlite").exists()


@pytest.mark.parametrize("kept", sorted(FOLDER.glob("*.sqlite")), ids=lambda path: path.stem)
async def test_a_released_database_opens_whole_and_plays_on(kept, tmp_path, clock):
    notes = json.loads(kept.with_suffix(".json").read_text())
    released = notes["migrations"]
    assert digests(bundled_migrations())[: len(released)] == released, "a migration was edited"

    clock.now = datetime.fromisoformat(notes["now"])
    async with open_arcade(shutil.copyfile(kept, tmp_path / "old.db"), clock) as arcade:
        assert await what_players_see(arcade) == notes["seen"]
        ticket = (await open_links(arcade, "")).read(notes["link"])
        assert len((await watching.look(arcade, ticket)).seat.game.moves) == 4

        clock.advance(days=1)
        assert (await play_daily(arcade, PLAYERS[0])).record.finished
        db = arcade.look().db
        assert {agrees async for _, agrees in checkup.replayed(db, None)} == {True}
        assert await checks.damage(db) == await checks.servers_with_wrong_totals(db) == []
