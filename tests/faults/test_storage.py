"""The real process, when its disk or its database file goes wrong."""

import argparse
import asyncio
import os
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing, suppress

import aiosqlite
import pytest

from bot.cli import health
from bot.cli.errors import CommandError
from bot.cli.main import main
from bot.core import threads
from testkit.consistency import flaws_in, rows
from testkit.playing import moves_on, open_daily, process_bot, score_in, send_move
from testkit.support import without_capability

QUICK_PULSE = """
from datetime import timedelta
from bot.discord import connection
from bot.features.backups import schedule as backup_schedule
connection.PULSE_SECONDS = 0.05
backup_schedule.LOOK_EVERY = timedelta(seconds=1)
"""


@pytest.fixture
def process(discord, tmp_path, monkeypatch):
    discord.ack_deadline = discord.patience
    bot = process_bot(discord, tmp_path, env={"STANDIN_SETUP": QUICK_PULSE})
    monkeypatch.setenv("APPLEGAME_DB", str(bot.database))
    monkeypatch.setattr(health, "STALE_AFTER_SECONDS", 1)
    return bot


def is_healthy():
    with suppress(CommandError):
        health.run(argparse.Namespace())
        return True
    return False


async def refusal_at_start(process):
    earlier = len(process.log)
    await process.start(wait=False)
    await process.discord.until(lambda: not process.running, within=60)
    assert await process.wait() == 1
    (line,) = process.log[earlier:].splitlines()
    return line


@asynccontextmanager
async def full_disk(process):
    """No file may grow past the write-ahead log's size, which the bot's own log is far below."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to limit another process's files")
    size = process.database.with_name(f"{process.database.name}-wal").stat().st_size
    before = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    yield "not full"
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, before)


@asynccontextmanager
async def foreign_lock(process):
    # On a thread, because a bot that shares this event loop may be in the middle of a change.
    async with aiosqlite.connect(process.database, timeout=20) as other:
        await other.execute("BEGIN IMMEDIATE")
        yield "another program has locked"


async def test_play_stops_at_a_full_disk_or_a_lock_and_goes_on_after(discord, process, alice):
    async with process:
        board = await open_daily(alice)
        moves, score = iter(moves_on(board)), 0
        for fault in (full_disk, foreign_lock):
            await discord.until(is_healthy)
            move, log_start = next(moves), len(process.log)
            async with fault(process) as cause:
                for _ in range(2):
                    answer = (await send_move(alice, move)).message.text
                    assert "not saved, and nothing earlier is lost" in answer
                    assert cause in answer
                assert "Daily #1" in (await alice.slash("leaderboard")).message.text
                await discord.until(lambda: not is_healthy())
            await discord.until(is_healthy)
            score, before = score_in((await send_move(alice, move)).message), score
            assert score > before

            said = [line.split(" ", 2)[2] for line in process.log[log_start:].splitlines()]
            complaints = Counter(line for line in said if line.startswith("ERROR"))
            assert all(cause in line and count == 1 for line, count in complaints.items())
            assert any("The health check failed" in line for line in complaints)
            assert any("A request was not saved" in line for line in complaints)
            assert any("The health check passes again" in line for line in said)
        assert "Traceback" not in process.log
    assert rows(process.database, "SELECT count(*) FROM moves") == [(2,)]
    assert await flaws_in(process.database) == []


async def test_a_queue_behind_a_lock_sits_out_one_wait_and_the_post_comes_after(
    discord, bot, guild, alice
):
    players = [guild.add_member(f"player{number}") for number in range(30)]
    await alice.slash("setup", channel=guild.channel, time="09:00")
    async with foreign_lock(bot) as cause:
        bot.set_time("2026-12-25 09:00")
        # One after another they would need a minute, which is past the stand-in's patience.
        replies = await asyncio.gather(*(player.slash("daily") for player in players))
        assert all(cause in reply.message.text for reply in replies)
        assert guild.channel.messages == []
    await discord.until(lambda: guild.channel.messages)
    await bot.settle()
    assert len(guild.channel.messages) == 1


def bound_by_file_modes():
    """A prefix for a command. Root writes to anything, unless it gives that power up."""
    if os.geteuid():
        return []
    if not (prefix := without_capability("dac_override")):
        pytest.skip("runs as root, and cannot drop root's power over read-only files")
    return prefix


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
async def test_a_read_only_database_is_named_and_works_once_writable(bot, process, alice):
    process.prefix = bound_by_file_modes()
    first, second = moves_on(await open_daily(alice))[:2]
    score = score_in((await send_move(alice, first)).message)
    await bot.stop()

    process.database.chmod(0o400)
    assert "the database is read-only" in await refusal_at_start(process)
    assert not is_healthy()
    process.database.chmod(0o600)
    async with process:
        assert score_in((await send_move(alice, second)).message) > score


def scribble_on(database, table):
    with closing(sqlite3.connect(database, timeout=20)) as other:
        (page,) = other.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
        (size,) = other.execute("PRAGMA page_size").fetchone()
        while other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            pass
    with database.open("r+b") as file:
        file.seek((page[0] - 1) * size)
        file.write(b"\xff" * size)
    # Another program's change makes the bot's connections drop the pages that they hold.
    with closing(sqlite3.connect(database, timeout=20)) as other, other:
        other.execute("INSERT INTO preferences (user_id, text_board, portrait) VALUES (1, 0, 0)")


async def test_damage_is_named_until_a_backup_is_restored(discord, process, alice, tmp_path):
    backup = str(tmp_path / "backup.db")
    async with process:
        first, second = moves_on(await open_daily(alice))[:2]
        score = score_in((await send_move(alice, first)).message)
        assert not main(["backup", backup])
        await discord.until(lambda: "Backed up to" in process.log)
        await discord.until(is_healthy)

        scribble_on(process.database, "moves")
        answer = (await send_move(alice, second)).message.text
        assert "damaged" in answer
        assert "nothing earlier is lost" not in answer
        await discord.until(lambda: not is_healthy())
        assert "The health check failed: the database file is damaged" in process.log
        assert main(["backup", backup])
        assert await process.stop() == 0

        ruined = b"\xff" * 100 + process.database.read_bytes()[100:]
        process.database.write_bytes(ruined)
        assert "restore` to bring back the newest backup" in await refusal_at_start(process)
        assert process.database.read_bytes() == ruined

        assert not await threads.SLOW.run(main, ["restore"])
        await process.start()
        assert score_in((await send_move(alice, second)).message) > score
        assert "Traceback" not in process.log
