"""`applegame doctor` and `applegame health`, beside a running bot."""

import os
import sqlite3
from contextlib import closing

from testkit.playing import moves_on, open_daily, type_moves
from testkit.standin import BotProcess


async def test_the_doctor_passes_a_sound_bot_and_names_each_fault(discord, guild, alice, tmp_path):
    async with BotProcess(discord, tmp_path, ready_text="Ready as") as bot:
        board = await open_daily(alice)
        await type_moves(alice, board, moves_on(board)[:3])
        await alice.slash("setup", channel=guild.channel)
        code, report = await bot.run_beside("doctor")
        assert code == 0, report
        assert "1 game replayed" in report
        assert "Nobody can add the bot to their account" in report
        assert f"can go to channel {guild.channel.id}" in report

        guild.channel.overwrite(guild.me, attach_files=False)
        with closing(sqlite3.connect(bot.database)) as db, db:
            db.execute("UPDATE games SET score = 170")
            db.execute(
                "INSERT INTO totals VALUES (?, 'daily', 'all', 5, 100, 1, 1, 0, 0)", (guild.id,)
            )
        code, report = await bot.run_beside("doctor", APPLEGAME_SECERT="typo")
        assert code == 1
        for finding in (
            "lacks Attach Files",
            "game 1's",
            "totals do not add up",
            "SECERT",
            "4 problems",
        ):
            assert finding in report
        assert discord.token not in report
        assert discord.gateway.identifies == 1
        await bot.stop()

    with bot.database.open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 8192)
    code, report = await bot.run_beside("doctor", DISCORD_TOKEN="mistaken")
    assert (code, "damaged" in report, "Reset Token" in report) == (1, True, True)


async def test_health_follows_the_bot(discord, guild, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        pulse = bot.database.with_name("applegame.db.alive")
        await discord.until(pulse.exists, within=60)
        assert await bot.run_beside("health") == (0, "healthy\n")
        assert await bot.stop() == 0
    assert (await bot.run_beside("health"))[0] == 1
    pulse.touch()
    os.utime(pulse, (0, 0))
    assert "last healthy" in (await bot.run_beside("health"))[1]
