"""The real process, killed or asleep while people play."""

from datetime import timedelta

from testkit.consistency import flaws_in, rows
from testkit.playing import moves_on, open_daily, process_bot, send_move


def races_in(guild):
    return [message for message in guild.channel.messages if "Race #" in message.text]


async def test_a_sleep_and_a_kill_cost_no_streak_and_no_race(discord, guild, alice, tmp_path):
    bot = process_bot(discord, tmp_path)
    async with bot:
        await send_move(alice, moves_on(await open_daily(alice))[0])
        # The board before the move is deleted last, with a token that the sleep would outlast.
        await discord.until(lambda: len(alice.private_messages) == 1)
        await bot.sleep(timedelta(days=2))
        stats = (await alice.slash("stats")).message.text
        assert "Current streak **1**" in stats
        assert "away for 1 day" in stats

        await alice.slash("race")
        await discord.until(lambda: races_in(guild))
        (race,) = races_in(guild)
        await alice.click(race, "Start")
        await bot.kill()
        await bot.start()
        await discord.until(lambda: "counts for nothing" in race.text)
    marked = rows(bot.database, "SELECT kind FROM games WHERE interrupted ORDER BY id")
    assert marked == [("daily",), ("race",)]
    assert await flaws_in(bot.database) == []
