"""Nobody waits for a flood, a backup or a recap. Shown by order and counts, never by time."""

import asyncio
import sqlite3
import threading

import pytest

from bot.cli.main import main
from bot.core import threads
from bot.core.text import refusals
from bot.discord import user_queues
from bot.play.scores import store as score_store
from testkit.consistency import flaws_in, rows
from testkit.playing import moves_on, open_daily, score_in, send_move


@pytest.fixture(autouse=True)
def patience(discord):
    discord.ack_deadline = discord.patience = 60


async def test_a_flood_waits_for_itself_alone(discord, bot, alice, bob, monkeypatch):
    monkeypatch.setattr(user_queues, "LONGEST_HOLD_SECONDS", 60)
    move = moves_on(await open_daily(bob))[0]
    await open_daily(alice)

    async with bot.app.transaction():
        flood = [alice.slash("settings") for _ in range(user_queues.MOST_WAITING)]
        excess = await asyncio.gather(*(send_move(alice, move) for _ in range(5)))
        assert [reply.message.text for reply in excess] == [refusals.FLOODED] * 5
        bobs = send_move(bob, move)
        await discord.until(lambda: bob.id in bot.client.dispatcher.queues.by_user)

    assert score_in((await bobs).message) > 0
    assert sum(reply.answer_seconds is not None for reply in flood) < len(flood) / 2
    await asyncio.gather(*flood)
    assert refusals.FLOODED not in {reply.message.text for reply in flood}
    assert score_in((await send_move(alice, move)).message) == score_in(bobs.message)


async def test_a_slow_request_does_not_hold_up_its_senders_next(monkeypatch):
    monkeypatch.setattr(user_queues, "LONGEST_HOLD_SECONDS", 0.01)
    queues = user_queues.UserQueues()
    with queues.join(1) as slow, queues.join(1) as following:
        waiting = asyncio.create_task(following.wait())
        await asyncio.sleep(0)
        assert not waiting.done()
        await slow.wait()
        await asyncio.wait_for(waiting, 20)
    assert 1 not in queues.by_user


@pytest.fixture
async def crowd(guild, bot):
    players = [guild.add_member(f"player{number}") for number in range(30)]
    boards = await asyncio.gather(*map(open_daily, players))
    move = moves_on(boards[0])[0]

    async def all_move():
        replies = await asyncio.gather(*(send_move(player, move) for player in players))
        assert all(score_in(reply.message) for reply in replies)
        assert rows(bot.database, "SELECT count(*) FROM moves") == [(30,)]

    return all_move


@pytest.fixture
def pause():
    """`wait` stops another thread where it is, until the test lets it `go`."""

    class Pause:
        reached, go = threading.Event(), threading.Event()

        def wait(self, *_):
            self.reached.set()
            self.go.wait(120)

    yield Pause()
    Pause.go.set()


async def test_thirty_move_in_the_middle_of_a_backup(
    discord, bot, crowd, pause, tmp_path, monkeypatch
):
    class Unhurried(sqlite3.Connection):
        def backup(self, target, **options):
            pause.wait()
            super().backup(target, **options)

    connect, copy = sqlite3.connect, tmp_path / "backup.db"
    monkeypatch.setenv("APPLEGAME_DB", str(bot.database))
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Unhurried))
    backup = asyncio.create_task(threads.SLOW.run(main, ["backup", str(copy)]))
    await discord.until(pause.reached.is_set)
    await crowd()
    assert not backup.done()
    pause.go.set()
    assert not await backup
    assert rows(copy, "SELECT count(*), sum(score) FROM games") == [(30, 0)]
    assert await flaws_in(copy) == await flaws_in(bot.database) == []


@pytest.fixture
def pause_in_sql(pause, monkeypatch):
    """Connections that are opened after this have `pause.wait` as the SQL function `pause()`."""
    connect = sqlite3.connect

    def connect_with_pause(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.create_function("pause", 0, pause.wait)
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_with_pause)


async def test_thirty_move_in_the_middle_of_a_recap(
    pause_in_sql, discord, bot, crowd, pause, monkeypatch
):
    by_day = score_store.by_day

    async def slow_history(db, *arguments):
        await db.run("SELECT pause() FROM games LIMIT 1")
        return await by_day(db, *arguments)

    other = discord.add_guild()
    admin = other.add_member("admin", manage_guild=True)
    await bot.sees_every_server()
    await admin.slash("setup", channel=other.channel, time="09:00")
    monkeypatch.setattr(score_store, "by_day", slow_history)
    bot.set_time("2026-12-25 09:00")
    await discord.until(pause.reached.is_set)
    try:
        await crowd()
        assert other.channel.messages == []
    finally:
        pause.go.set()
    await discord.until(lambda: other.channel.messages)
