"""The real process on a host whose clock is wrong, or was before an upgrade."""

import logging
import sqlite3
from contextlib import closing
from datetime import timedelta

from bot.cli.logs import RepeatFilter
from bot.core.app import open_app
from bot.features.races import rules as race_rules
from bot.features.sign_in import rules as sign_in_rules
from bot.play.contests import daily
from testkit.consistency import flaws_in, rows
from testkit.kills import number_in
from testkit.playing import moves_on, open_daily, process_bot, rows_in, score_in, send_move
from testkit.support import SECRET, SERVER, play_daily, play_some, player, settle, until


def posted(guild):
    return [number_in(each) for each in guild.channel.messages if each.text.startswith("🍎")]


async def play_one(player):
    return score_in((await send_move(player, moves_on(await open_daily(player))[0])).message)


async def all_time(player):
    ((_, apples, _),) = rows_in((await player.slash("leaderboard", period="all")).message)
    return apples


async def test_a_wrong_clock_changes_nothing_and_a_sleep_is_seen(discord, guild, alice, tmp_path):
    discord.nonce_window = 0
    bot = process_bot(discord, tmp_path)
    bot.set_clock_error(timedelta(days=40))
    async with bot:
        await alice.slash("setup", channel=guild.channel, time="07:00")
        await discord.until(lambda: posted(guild) == [1])
        scores = [await play_one(alice)]
        for days in (0, 1, 0, 365, -365):
            bot.set_clock_error(timedelta(days=days))
            scores.append(await play_one(alice))
            assert await all_time(alice) == scores[-1] > scores[-2]
        assert "slow, so the bot goes by Discord's" in bot.log
        assert rows(bot.database, "SELECT DISTINCT date FROM contests") == [("2026-12-25",)]
        assert posted(guild) == [1]

        await bot.sleep(timedelta(days=2))
        await discord.until(lambda: posted(guild) == [1, 3])
        assert "ERROR" not in bot.log
    assert await flaws_in(bot.database) == []


async def test_the_first_command_after_a_paused_virtual_machine_gets_the_true_day(
    discord, alice, tmp_path
):
    async with process_bot(discord, tmp_path) as bot:
        await play_one(alice)
        discord.time_offset += timedelta(days=2)
        await open_daily(alice)
        days = rows(bot.database, "SELECT DISTINCT date FROM contests ORDER BY date")
    assert days == [("2026-12-25",), ("2026-12-27",)]


async def race(app, clock, racers):
    lobby = await race_rules.open_lobby(app, racers[0], None, minutes=2)
    for who in racers:
        await race_rules.join(app, who, lobby.id)
    await race_rules.start(app, racers[0], lobby.id)
    clock.advance(seconds=30)
    for count, who in enumerate(racers, start=10):
        await play_some(app, who, await race_rules.open_game(app, who, lobby.id), count)
    clock.advance(minutes=5)
    await settle(app)


async def test_an_upgrade_mends_what_a_clock_a_year_ahead_stored(discord, clock, tmp_path):
    bot = process_bot(discord, tmp_path, now="2026-12-25 15:00")
    racers = [player(number) for number in (1, 2, 3)]
    newcomer = player(4, server=SERVER + 1)
    async with open_app(bot.database, clock, SECRET) as app:
        await play_daily(app, racers[0], 3)
        await race(app, clock, racers)
        clock.advance(days=365)
        await race(app, clock, racers[:2])
        for who in (racers[0], newcomer):
            await play_daily(app, who, 3)
        async with app.transaction() as uow:
            await sign_in_rules.end_all(uow, newcomer.user_id)
        clock.advance(days=1)
        await settle(app)
    with closing(sqlite3.connect(bot.database)) as db, db:
        db.execute("INSERT INTO clock_check_owed VALUES (1)")
    skills = "SELECT user_id, games FROM skills WHERE ladder = 'speed' ORDER BY user_id"
    games = "SELECT id, score FROM games"
    assert rows(bot.database, skills) == [(1, 1), (2, 1)]
    before = rows(bot.database, games)

    # The host's clock is still wrong.
    bot.set_clock_error(timedelta(days=366))
    async with bot:
        await until(lambda: "Mended 3 contests" in bot.log)
        await until(lambda: rows(bot.database, skills) == [(1, 2), (2, 2), (3, 1)])
    assert rows(bot.database, games) == before
    assert rows(bot.database, "SELECT 1 FROM clock_check_owed") == []
    assert rows(bot.database, "SELECT max(ended_at) FROM sign_outs")[0][0] < (
        bot.now.timestamp() * 1000
    )
    async with open_app(bot.database, clock, SECRET) as app:
        days = await daily.recent(app, newcomer.server_id, 2)
    assert [day.number for day in days] == [366, 1]
    assert await flaws_in(bot.database) == []


def test_a_complaint_is_repeated_only_now_and_then():
    repeats = RepeatFilter()

    def shown(seconds, message="full", level=logging.ERROR, error=None):
        fields = {"msg": message, "levelno": level, "exc_info": error and (None, error, None)}
        return repeats.filter(logging.makeLogRecord(fields | {"created": seconds}))

    assert [seconds for seconds in range(0, 700, 2) if shown(seconds)] == [0, 300, 600]
    assert shown(700, "locked")
    assert [shown(700, error=KeyError(key)) for key in "aab"] == [True, False, True]
    assert all(shown(700, "posted", logging.INFO) for _ in range(2))
