import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

from bot.cli.database import lock_database
from bot.cli.errors import CommandError
from bot.cli.main import main
from bot.cli.recovery import copies_of
from bot.cli.settings import load_settings
from bot.core import threads
from bot.core.app import open_app
from bot.core.database.connections import open_database, open_read_only
from bot.core.database.copies import Copies
from bot.core.database.migrate import bundled_migrations
from bot.core.time.clock import system_clock
from bot.features.backups.schedule import back_up_and_thin
from bot.features.erasure import rules as erasure_rules
from bot.play.outages import rules as outage_rules
from bot.play.outages import store as outage_store
from testkit.support import SECRET, open_daily, play_daily, player

ANN = player(1)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "local.db"


async def moves_in(path, clock):
    async with open_app(path, clock, SECRET) as app:
        return len((await open_daily(app, ANN)).game.moves)


async def test_a_backup_of_a_live_database_restores_over_a_crashed_one(
    applegame, database, tmp_path, clock
):
    crashed = tmp_path / "crashed.db"
    async with open_app(database, clock, SECRET) as app:
        for _ in range(2):
            await play_daily(app, ANN, 3)
            assert (await threads.SLOW.run(applegame, "backup", "my backup?.db")).returncode == 0
        await play_daily(app, ANN, 4)
        lost = await open_daily(app, player(2))
        for part in ("", "-wal"):
            shutil.copy(f"{database}{part}", f"{crashed}{part}")

    restored = applegame("restore", "my backup?.db", APPLEGAME_DB=str(crashed))
    assert "crashed.db.replaced-1" in restored.stdout
    assert await moves_in(crashed, clock) == 6
    async with open_app(crashed, clock, SECRET) as app:
        assert (await open_daily(app, player(3))).record.id > lost.record.id
    assert await moves_in(tmp_path / "crashed.db.replaced-1", clock) == 10
    assert (tmp_path / "my backup?.db").stat().st_mode & 0o077 == 0


async def test_what_would_lose_something_is_refused(
    applegame, database, tmp_path, clock, monkeypatch, capsys
):
    async def refusal(*arguments):
        assert await threads.SLOW.run(main, arguments) == 1
        return capsys.readouterr().err

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("APPLEGAME_DB", str(database))
    assert "cannot read" in await refusal("backup", "copy.db")
    await moves_in(database, clock)
    assert await threads.SLOW.run(main, ["backup", "good.db"]) == 0
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "cut.db").write_bytes((tmp_path / "good.db").read_bytes()[:20_000])
    before = {path.name: path.read_bytes() for path in (database, tmp_path / "notes.txt")}

    for arguments, cause in {
        ("backup", "local.db"): "in use",
        ("backup", "notes.txt"): "not a backup",
        ("backup", "missing/copy.db"): "cannot be written",
        ("restore", "notes.txt"): "not an applegame database",
        ("restore", "cut.db"): "damaged",
    }.items():
        assert cause in await refusal(*arguments)
    with lock_database(database):
        assert "already running" in applegame("restore", "good.db").stderr
    assert {name: (tmp_path / name).read_bytes() for name in before} == before


async def test_an_upgrade_first_backs_up_the_old_version(database):
    async with open_database(database, bundled_migrations()[:1]) as old, old.transaction() as db:
        await db.run("INSERT INTO servers (id) VALUES (7)")
    async with open_database(database):
        pass
    async with open_read_only(database.with_name("local.db.v1.backup")) as (db, _):
        assert await db.value("PRAGMA user_version") == 1
        assert await db.value("SELECT id FROM servers") == 7


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def emptied(path):
    path.write_bytes(b"")
    Path(f"{path}-wal").write_bytes(b"the last moves")


def missing_from_an_index(path):
    execute(
        path,
        """CREATE INDEX scores ON games (score) WHERE score < 0;
           PRAGMA writable_schema = ON;
           UPDATE sqlite_master SET sql = 'CREATE INDEX scores ON games (score)'
           WHERE name = 'scores'""",
    )


def without_a_table(path):
    execute(path, "DROP TABLE reminders")


def of_a_later_version(path):
    execute(path, "PRAGMA user_version = 999")


def of_another_program(path):
    path.unlink()
    execute(path, "CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT)")
    Path(f"{path}-wal").touch()


def started_afresh(path):
    execute(path, "DELETE FROM games; DELETE FROM sqlite_sequence")


@pytest.fixture
async def good(database, tmp_path, clock, monkeypatch):
    """A backup of the database, which has one game."""
    async with open_app(database, clock, SECRET) as app:
        await open_daily(app, ANN)
    monkeypatch.setenv("APPLEGAME_DB", str(database))
    assert main(["backup", str(tmp_path / "good.db")]) == 0
    return tmp_path / "good.db"


def contents(folder):
    """All but the empty and shared-memory files that SQLite and the lock may leave."""
    files = (path for path in folder.iterdir() if not path.name.endswith("-shm"))
    return {path.name: data for path in files if (data := path.read_bytes())}


SPOILED = [
    (emptied, "is empty"),
    (missing_from_an_index, "damaged"),
    (without_a_table, "damaged"),
    (of_another_program, "not an applegame database"),
]


@pytest.mark.parametrize(("spoil", "cause"), [*SPOILED, (started_afresh, "never had")])
def test_a_good_backup_is_never_replaced_by_a_bad_one(good, database, capsys, spoil, cause):
    spoil(database)
    before = contents(good.parent)
    assert main(["backup", str(good)]) == 1
    assert cause in capsys.readouterr().err
    assert contents(good.parent) == before


@pytest.mark.parametrize(("spoil", "cause"), [*SPOILED, (of_a_later_version, "upgrade applegame")])
def test_a_file_that_the_bot_could_not_open_is_not_restored(good, capsys, spoil, cause):
    spoil(good)
    before = contents(good.parent)
    assert main(["restore", str(good)]) == 1
    assert cause in capsys.readouterr().err
    assert contents(good.parent) == before


def test_a_released_backup_restores_and_can_then_be_backed_up(good, tmp_path):
    released = shutil.copy(Path(__file__).parents[1] / "releases" / "version-6.sqlite", tmp_path)
    assert main(["restore", released]) == 0
    assert main(["backup", str(good)]) == 1
    assert main(["backup", released]) == 0


async def command(*arguments):
    return await threads.SLOW.run(main, [str(each) for each in arguments])


async def play(database, clock, *numbers, moves=1):
    async with open_app(database, clock, SECRET) as app:
        for number in numbers:
            await play_daily(app, player(number), moves)


@pytest.mark.parametrize("since", [(2, 3), (1,)], ids=["games", "moves"])
async def test_what_a_restore_lost_is_not_backed_up_over(good, database, clock, capsys, since):
    fuller = good.with_name("fuller.db")
    await play(database, clock, *since)
    assert await command("backup", fuller) == 0
    assert await command("restore", good) == 0
    await play(database, clock, 4, 5, 6)
    assert await command("backup", fuller) == 1
    assert "never had" in capsys.readouterr().err
    assert await command("backup", good) == 0


async def test_a_new_database_with_more_games_does_not_replace_the_old(good, database, clock):
    database.write_bytes(b"")
    await play(database, clock, 2, 1, 3)
    assert await command("backup", good) == 1


async def test_a_backup_is_replaced_after_an_erasure(good, database, clock):
    async with open_app(database, clock, SECRET) as app:
        await erasure_rules.erase_person(app, ANN.user_id)
    assert await command("backup", good) == 0


async def test_a_second_upgrade_keeps_the_games_in_the_first_ones_copy(database):
    shutil.copy(
        Path(__file__).parents[1] / "releases" / "version-6.sqlite", f"{database}.v6.backup"
    )
    async with open_database(database, bundled_migrations()[:6]):
        pass
    async with open_database(database):
        pass
    async with open_read_only(database.with_name("local.db.replaced-1")) as (db, _):
        assert await db.value("SELECT count(*) FROM games") > 0


@pytest.fixture
async def copies(database, clock, tmp_path, monkeypatch):
    """The bot's backups of five and three hours ago, with one move and with two."""
    monkeypatch.setenv("APPLEGAME_DB", str(database))
    monkeypatch.setenv("APPLEGAME_BACKUPS", str(tmp_path / "drive"))
    monkeypatch.setenv("DISCORD_TOKEN", "first-bot.issued.secret")
    # Doctor asks Discord about the token, and that is not what these tests are about.
    monkeypatch.setattr("bot.cli.doctor._check_discord", AsyncMock())
    monkeypatch.chdir(tmp_path)
    copies = copies_of(load_settings(), database)
    for hours in (5, 3):
        await play(database, clock, 1)
        back_up_and_thin(copies, system_clock() - timedelta(hours=hours))
    return copies


async def test_without_a_token_only_a_lone_bots_backups_are_taken(copies, database, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    assert copies_of(load_settings(), database).backups() == copies.backups() != []

    other = Copies(database, copies.folders[0].with_name("bot-other"))
    back_up_and_thin(other, system_clock())
    with pytest.raises(CommandError, match="several bots' backups"):
        copies_of(load_settings(), database)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-4096])


def without_tables(path):
    path.unlink()
    execute(path, "PRAGMA journal_mode = WAL")


def to_nothing(path):
    path.write_bytes(b"")


@pytest.mark.parametrize("lose", [Path.unlink, to_nothing, emptied, without_tables, cut_short])
async def test_a_lost_database_does_not_start_afresh_and_one_command_brings_it_back(
    copies, database, clock, capsys, lose
):
    lose(database)
    before = database.exists() and database.read_bytes()
    for arguments in (["play"], ["doctor"]):
        assert await command(*arguments) == 1
        said = "".join(capsys.readouterr())
        assert "Run `applegame restore` to bring back the newest backup, made 3 hours" in said
        assert (f"move {copies.folders[0]} elsewhere" in said) == (lose is not cut_short)
    assert (database.exists() and database.read_bytes()) == before
    assert await command("restore") == 0
    assert "made 3 hours ago" in capsys.readouterr().out
    assert await moves_in(database, clock) == 2


async def test_two_bots_can_share_a_folder(copies, database, clock, tmp_path, monkeypatch):
    before = copies.backups()
    monkeypatch.setenv("DISCORD_TOKEN", "second-bot.issued.secret")
    other = copies_of(load_settings(), tmp_path / "other" / database.name)
    assert other.backups() == []
    await play(other.database, clock, 2)
    back_up_and_thin(other, system_clock() + timedelta(days=8))
    assert copies.backups() == before

    monkeypatch.setenv("DISCORD_TOKEN", "first-bot.reset.since")
    database.unlink()
    assert await command("restore") == 0
    assert await moves_in(database, clock) == 2


async def test_a_restore_does_not_guess_whose_backups_are_meant(copies, monkeypatch, capsys):
    monkeypatch.delenv("DISCORD_TOKEN")
    assert await command("restore") == 1
    assert "DISCORD_TOKEN" in capsys.readouterr().err


async def test_an_erasure_outlives_the_disk_that_held_the_database(copies, database, clock):
    clock.advance(minutes=1)
    async with open_app(database, clock, SECRET) as app:
        await erasure_rules.erase_person(app, ANN.user_id)
    before = copies.backups()
    back_up_and_thin(copies, before[0].made_at)
    assert copies.backups() == before
    for path in (database, erasure_rules.notes_path(database)):
        path.unlink()
    assert await command("restore") == 0
    async with open_read_only(database) as (db, _):
        assert await db.value("SELECT count(*) FROM members") == 0


def test_a_restore_sets_aside_the_log_of_an_emptied_database(good, database):
    emptied(database)
    assert main(["restore", str(good)]) == 0
    assert Path(f"{database}.replaced-1-wal").read_bytes() == b"the last moves"


async def test_no_id_comes_round_again_when_the_clock_is_slow(copies, database, clock, monkeypatch):
    oldest, ids = copies.backups()[-1].path, []
    for year in (2030, 2016, 2016):
        monkeypatch.setattr(
            "bot.core.time.clock.system_clock", lambda year=year: clock().replace(year=year)
        )
        assert await command("restore", oldest) == 0
        async with open_app(database, clock, SECRET) as app:
            ids.append((await open_daily(app, player(2))).record.id)
    assert ids[0] < ids[1] < ids[2]


async def test_a_restore_notes_how_far_back_it_went(good, database, clock):
    async with open_app(database, clock, SECRET) as app:
        await outage_rules.note_uptime(app)
    assert await command("backup", good) == await command("restore", good) == 0
    async with open_read_only(database) as (db, _):
        assert await outage_store.restores(db) == [clock()]


async def test_a_damaged_backup_is_passed_over(copies, database, clock, capsys):
    newer, older = copies.backups()
    cut_short(newer.path)
    assert await command("restore") == 0
    assert f"Passed over {newer.path}" in capsys.readouterr().out
    assert await moves_in(database, clock) == 1
    to_nothing(older.path)
    assert await command("restore") == 1
    assert "no good backup" in capsys.readouterr().err


async def test_doctor_gives_the_pace_and_names_what_was_set_aside(copies, database, capsys):
    assert await command("restore") == 0
    capsys.readouterr()
    await command("doctor")
    said = capsys.readouterr().out
    assert f"Backups go to {copies.folders[0]}: hourly." in said
    assert f"{database}.replaced-1 was set aside" in said


@pytest.mark.parametrize("spoil", [missing_from_an_index, without_a_table])
async def test_doctor_finds_whatever_damage_stops_a_backup(copies, database, capsys, spoil):
    spoil(database)
    assert await command("doctor") == 1
    assert "`applegame restore` to bring back the newest backup" in capsys.readouterr().out


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root can give a file away")
def test_a_restore_by_root_leaves_the_database_to_its_owner(good, database):
    os.chown(database, 10001, 10001)
    assert main(["restore", str(good)]) == 0
    assert database.stat().st_uid == 10001


@pytest.mark.parametrize("command", ["doctor", "play"])
def test_no_command_discards_the_log_of_an_emptied_database(applegame, good, database, command):
    emptied(database)
    result = applegame(command)
    assert (result.returncode, "is empty" in result.stdout + result.stderr) == (1, True)
    assert Path(f"{database}-wal").read_bytes() == b"the last moves"


@pytest.mark.usefixtures("compiled_solver")
def test_a_picture_never_replaces_a_backup_or_the_commands_own_input(good, tmp_path, capsys):
    board = tmp_path / "board.txt"
    board.write_text("19" + "." * 168)
    before = contents(tmp_path)
    assert main(["board", "--seed", "apple", "--png", str(good)]) == 1
    assert "is a database" in capsys.readouterr().err
    assert main(["solve", str(board), "--iterations", "1", "--gif", str(board)]) == 1
    assert "is being read" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_write_that_fails_leaves_the_older_file_whole(tmp_path):
    resource = pytest.importorskip("resource")
    picture = tmp_path / "board.png"
    picture.write_bytes(b"older")
    result = subprocess.run(
        [sys.executable, "-B", "-m", "bot.cli", "board", "--seed", "apple", "--png", picture],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        capture_output=True,
    )
    assert b"cannot write" in result.stderr
    assert contents(tmp_path) == {"board.png": b"older"}
