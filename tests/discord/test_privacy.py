"""`/mydata`: a copy of everything, and deleting everything."""

import gzip
import json
import re
from datetime import UTC, datetime

from bot.features.backups.rules import Copies
from bot.features.backups.set_aside import SetAside
from bot.features.erasure import store as erasure_store
from bot.features.operations import store as check_store
from bot.play.totals.finalising import finalise_overdue
from bot.screens import privacy
from engine import Board, Game, Move
from testkit.support import play_daily
from tests.discord.scenes import later, lobby, running_race


async def exported(person):
    [(data, _)] = (await person.press(await person.slash("mydata"), "Export")).pictures
    return data


async def delete(person):
    asked = await person.press(await person.slash("mydata"), "Delete")
    assert "Older posts, race results and cards that you shared stay in Discord" in asked
    return await person.press(asked, "Yes, delete everything")


async def places_that_hold(world, *values):
    db = world.app.read().db
    tables = [
        row[0] for row in await db.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    ]
    rows = {table: await db.rows(f"SELECT * FROM {table}") for table in tables}
    return {table for table in tables for row in rows[table] if set(values) & set(row)}


async def a_bit_of_everything(world, ann, bob):
    await ann.slash("settings", portrait=True)
    await ann.slash("remind", time="20:00")
    for _ in range(2):
        world.clock.advance(days=1)
        await play_daily(world.app, ann.player, 9)
        await play_daily(world.app, bob.player, 3)
    await finalise_overdue(world.app)
    await ann.in_dms().slash("practice", seed="my own words")
    elsewhere = world.member("Ann", user=ann.user, channel=world.another_server())
    await play_daily(world.app, elsewhere.player, 1)
    race = await running_race(world, ann, bob)
    await ann.play(await ann.press(race, "Play"), 2)
    return race


async def test_an_export_holds_ones_own_games_and_no_secret(world, ann, bob):
    await a_bit_of_everything(world, ann, bob)
    await ann.press(await lobby(world, ann), "Start")
    text = (await exported(ann)).decode()
    data = json.loads(text)
    assert sorted(game["kind"] for game in data["games"]) == ["daily"] * 3 + ["practice", "race"]
    for game in data["games"]:
        moves = [Move(*move) for move in game["moves"]]
        assert Game.replay(Board.from_line(game["board"]), moves).score == game["score"]
        assert len(game["move_times"]) == len(moves)
    assert all(data[section] for section in ("names", "settings", "reminders", "totals", "races"))
    assert str(bob.user.id) not in text
    assert (await world.today()).deal.seed not in text


async def test_a_large_export_is_packed(ann, monkeypatch):
    monkeypatch.setattr(privacy, "MOST_GAMES_UNPACKED", 0)
    await ann.slash("practice")
    assert len(json.loads(gzip.decompress(await exported(ann)))["games"]) == 1


async def test_deleting_leaves_nothing_but_spent_attempts_until_they_close(world, ann, bob):
    race = await a_bit_of_everything(world, ann, bob)
    theirs = ann.user.id, "Ann", "my own words"
    assert len(await places_that_hold(world, *theirs)) == 8
    assert "deleted" in await delete(ann)
    # The race that she opened is still going, and counts toward her limit.
    assert await places_that_hold(world, *theirs) == {"spent_attempts", "races"}

    for attempt in (
        await ann.slash("daily"),
        await ann.slash("move", r1=1, c1=1, r2=1, c2=2),
        await ann.press(await later(world, race), "Play"),
    ):
        assert "one attempt each" in attempt
    assert [rest[:3] for *_, rest in (await bob.slash("leaderboard", period="all")).rows] == ["Bob"]
    assert await check_store.servers_with_wrong_totals(world.app.read().db) == []

    world.clock.advance(days=1)
    await world.restart()
    await later(world, race)
    assert await places_that_hold(world, *theirs) == set()
    assert (await ann.open_daily()).score == 0


async def test_the_reply_says_when_the_last_copy_expires(world, ann):
    def promised(reply):
        stamp = re.search(r"backups of it expire by <t:(\d+):f>", reply.text)[1]
        return (datetime.fromtimestamp(int(stamp), UTC) - world.app.now()).days

    assert promised(await delete(ann)) == 7
    own = Copies(await erasure_store.database_path(world.app.read().db))
    damaged = own.database.parent / f"{own.database.name}.replaced-1"
    damaged.touch()
    await SetAside(own).tend(damaged, world.app.now())
    assert promised(await delete(ann)) == 30


async def test_thinking_better_of_it_deletes_nothing(world, ann):
    await play_daily(world.app, ann.player, 1)
    await ann.press(await ann.press(await ann.slash("mydata"), "Delete"), "Keep my data")
    assert len((await ann.slash("leaderboard")).rows) == 1
