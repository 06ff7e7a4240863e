import asyncio
import os
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.core.app import open_app
from bot.core.database import files
from bot.core.tasks import in_background
from bot.features.backups import rules as backup_rules
from bot.features.backups import schedule as backup_schedule
from bot.features.backups import set_aside
from bot.features.backups.pace import DAY, HOUR, KEPT_FOR, LEAST_FREE_BYTES, pace_for, surplus
from bot.features.backups.rules import Copies, Copy
from bot.features.backups.schedule import LOOK_EVERY, back_up_and_thin, keep_backing_up
from bot.features.erasure import rules as erasure_rules
from bot.features.training import puzzles
from testkit.support import SECRET, open_daily, play_daily, player

ANN, BOB = player(1), player(2)


@pytest.fixture
def copies(tmp_path):
    return Copies(tmp_path / "applegame.db")


@pytest.fixture
def after(copies, clock):
    """Lets time pass and the bot look. Returns the ages of its backups."""

    def look(time=timedelta(), copies=copies):
        clock.now += time
        back_up_and_thin(copies, clock())
        return [clock() - each.made_at for each in copies.backups()]

    return look


def players_in(path):
    with closing(sqlite3.connect(path)) as db:
        return {row[0] for row in db.execute("SELECT user_id FROM games")}


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-4096])


async def test_training_alone_is_backed_up(app, after):
    assert after() == []
    await puzzles.reveal(app, ANN, (await puzzles.pose(app, ANN)).puzzle.id)
    assert after(LOOK_EVERY) == [0 * HOUR]


async def test_the_first_game_is_backed_up_then_changes_hourly_and_the_rest_daily(app, after):
    assert after() == []
    await open_daily(app, ANN)
    assert after(LOOK_EVERY) == [0 * HOUR]
    await play_daily(app, ANN, 1)
    assert after(HOUR / 2) == [HOUR / 2]
    assert after(HOUR / 2) == [0 * HOUR, HOUR]
    async with app.transaction() as uow:
        await uow.db.run("UPDATE uptime SET until = until + 1")
    assert after(3 * HOUR)[0] == 3 * HOUR
    async with app.transaction() as uow:
        await uow.db.run("UPDATE members SET name = 'Annie'")
    assert after(LOOK_EVERY)[0] == 0 * HOUR
    assert after(23 * HOUR)[0] == 23 * HOUR
    assert after(HOUR)[0] == 0 * HOUR
    assert after(KEPT_FOR) == [0 * HOUR]


async def test_a_running_bot_follows_its_clock(app, copies, clock, monkeypatch):
    monkeypatch.setattr(backup_schedule, "TICK_SECONDS", 0.01)
    await open_daily(app, ANN)
    async with in_background(keep_backing_up(app, copies)), asyncio.timeout(30):
        for _ in range(2):
            while not any(each.made_at == clock() for each in copies.backups()):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            clock.now += DAY
    assert copies.backups()[0].path.stat().st_mode & 0o077 == 0


async def test_an_erasure_is_noted_beside_the_backups_at_once(app, copies, monkeypatch):
    monkeypatch.setattr(backup_schedule, "TICK_SECONDS", 0.01)
    await open_daily(app, ANN)
    notes = copies.folders[0] / "applegame.db.erasures"
    async with in_background(keep_backing_up(app, copies)), asyncio.timeout(30):
        while not copies.backups():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await erasure_rules.erase_person(app, ANN.user_id)
        while not (notes.exists() and notes.read_text()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert notes.read_text() == erasure_rules.notes_path(copies.database).read_text()


@pytest.mark.parametrize("room", [1, 3, 13, 19])
def test_a_month_of_backups_fits_its_room_and_reaches_back_a_week(clock, room):
    pace, chance = pace_for(10, LEAST_FREE_BYTES + 20 * room), random.Random(room)
    assert pace.every == {19: HOUR, 13: 6 * HOUR}.get(room, DAY)
    now, kept = clock(), []
    while now < clock() + 30 * DAY:
        now += pace.every - LOOK_EVERY * chance.random()
        kept.insert(0, Copy(now, Path()))
        gone = surplus(kept, now, pace.most_copies)
        kept = [each for each in kept if each not in gone]
        assert kept[0].made_at == now
        assert len(kept) <= room
        assert now - kept[-1].made_at < KEPT_FOR
    assert now - kept[-1].made_at > (6 * DAY if room > 7 else (room - 2) * DAY)


async def test_backups_never_fill_the_disk(app, copies, after, monkeypatch, caplog):
    await open_daily(app, ANN)
    for _ in range(3):
        after(DAY)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=LEAST_FREE_BYTES))
    assert after(DAY) == [DAY]
    assert "no room" in caplog.text


async def test_the_last_good_backup_outlives_a_damaged_database(copies, after, clock, caplog):
    async with open_app(copies.database, clock, SECRET) as app:
        await open_daily(app, ANN)
    after()
    cut_short(copies.database)
    assert after(30 * DAY) == [30 * DAY]
    assert "damaged" in caplog.text


async def test_damage_that_only_a_backup_meets_is_remembered(app, copies):
    await open_daily(app, ANN)
    with closing(sqlite3.connect(copies.database)) as db, db:
        db.execute("DELETE FROM boards")
    async with in_background(keep_backing_up(app, copies)), asyncio.timeout(30):
        while not app.met_damage:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert copies.backups() == []


async def test_a_folder_that_cannot_be_written_stops_no_backup(app, copies, after, tmp_path):
    await open_daily(app, ANN)
    chosen = Copies(copies.database, tmp_path / "drive" / "backups")
    (tmp_path / "drive").touch()
    after(copies=chosen)
    (tmp_path / "drive").unlink()
    after(DAY, copies=chosen)
    assert [each.path.parent for each in chosen.backups()] == chosen.folders


async def test_upgrade_copies_expire_and_leftovers_go(app, copies, after, clock, tmp_path):
    await open_daily(app, ANN)
    old, misdated, owners = (
        tmp_path / f"applegame.db.{name}.backup" for name in ("v6", "v17", "mine")
    )
    for path, age in ((old, 6 * DAY), (misdated, -400 * DAY), (owners, 99 * DAY)):
        backup_rules.back_up(copies.database, path)
        os.utime(path, ((clock() - age).timestamp(),) * 2)
    restoring = tmp_path / ".restoring-abcd1234"
    restoring.mkdir()
    os.utime(restoring, (0, 0))
    copies.folders[0].mkdir()
    drafts = [
        tmp_path / ".applegame.db.v6.backup.abcd_123",
        tmp_path / ".applegame.db.v6.backup.abcd_123-journal",
        copies.folders[0] / f".{copies.backup_name(clock())}.abcd_123.draft",
    ]
    for draft in drafts:
        draft.write_bytes(b"half")

    after()
    assert not any(path.exists() for path in (restoring, *drafts))
    assert len(copies.upgrade_copies()) == 2
    after(DAY)
    assert [each.path for each in copies.upgrade_copies()] == [misdated]
    after(6 * DAY)
    assert copies.upgrade_copies() == copies.set_aside_databases() == []
    assert owners.exists()


async def test_a_terminal_expires_its_upgrade_copy_too(app, copies, clock):
    await open_daily(app, ANN)
    copy = Path(f"{copies.database}.v6.backup")
    backup_rules.back_up(copies.database, copy)
    os.utime(copy, ((clock() - KEPT_FOR).timestamp(),) * 2)
    await backup_schedule.tidy_local_copies(app, copies)
    assert copies.restorable() == []


async def test_the_last_copy_of_some_games_is_set_aside_and_not_deleted(copies, after, clock):
    async with open_app(copies.database, clock, SECRET) as app:
        for each in (ANN, BOB):
            await open_daily(app, each)
            after(HOUR)
    files.delete(copies.database)
    shutil.copy(copies.backups()[-1].path, copies.database)
    assert after(KEPT_FOR) == [0 * HOUR]
    assert [players_in(path) for path in copies.set_aside_databases()] == [
        {ANN.user_id, BOB.user_id}
    ]


async def test_erased_games_expire_from_backups_and_leave_what_was_set_aside(
    app, copies, after, clock
):
    for each in (ANN, BOB):
        await open_daily(app, each)
    after()
    aside = Path(f"{copies.database}.replaced-1")
    backup_rules.back_up(copies.database, aside)
    await erasure_rules.erase_person(app, BOB.user_id)
    await set_aside.SetAside(copies).tend(aside, clock())
    after(KEPT_FOR)
    left = copies.set_aside_databases() + [each.path for each in copies.restorable()]
    assert [players_in(path) for path in left] == [{ANN.user_id}] * 2


async def test_a_set_aside_database_goes_only_if_it_is_damaged(app, copies, clock, tmp_path):
    damaged, released = (Path(f"{copies.database}.replaced-{number}") for number in (1, 2))
    for path in (damaged, released):
        shutil.copy(Path(__file__).parents[1] / "releases" / "version-6.sqlite", path)
    cut_short(damaged)
    for days, left in ((0, [damaged, released]), (29, [damaged, released]), (30, [released])):
        for path in copies.set_aside_databases():
            await set_aside.SetAside(copies).tend(path, clock() + days * DAY)
        assert copies.set_aside_databases() == left
    assert not list(tmp_path.glob("*.replaced-1*"))
