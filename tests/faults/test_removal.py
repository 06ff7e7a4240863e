"""A server in an outage keeps everything. One that removed the bot is erased after 30 days."""

from bot.features.erasure import removals
from testkit.consistency import flaws_in, rows
from testkit.playing import moves_on, open_daily, score_in, send_move


async def play(player):
    return score_in((await send_move(player, moves_on(await open_daily(player))[0])).message)


async def look_around(bot, at=None):
    """With a time, after being stopped until then."""
    if at:
        await bot.restart(at=at)
    await bot.sees_every_server()
    await bot.discord.until(bot.client.is_ready)
    await bot.client.forget()


def tables_naming(bot, number):
    names = rows(bot.database, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {
        name
        for (name,) in names
        if any(number in row for row in rows(bot.database, f"SELECT * FROM {name}"))
    }


async def test_a_removal_is_erased_after_30_days_and_an_outage_never(discord, bot, guild, alice):
    away = discord.add_guild()
    carol = away.add_member("carol")
    await bot.sees_every_server()
    for player in (alice, carol):
        await play(player)
        await player.slash("remind", time="07:00")
        await player.slash("settings", text_board=True)
    await alice.slash("race")
    await discord.until(lambda: len(guild.channel.messages) == 2)
    guild.remove_bot()
    away.begin_outage()
    await look_around(bot)

    await look_around(bot, at="2027-01-24 07:59")
    assert {"games", "races", "preferences"} <= tables_naming(bot, alice.id)
    await look_around(bot, at="2027-01-24 08:05")
    assert tables_naming(bot, guild.id) == tables_naming(bot, alice.id) == set()
    assert {"games", "reminders", "preferences"} <= tables_naming(bot, carol.id)
    assert rows(bot.database, "SELECT count(*) FROM moves") == [(1,)]
    assert await flaws_in(bot.database) == []


async def test_a_return_keeps_everything_and_starts_the_count_again(bot, guild, alice):
    score = await play(alice)
    await bot.stop()
    guild.remove_bot()
    await bot.start()
    await look_around(bot)
    assert rows(bot.database, "SELECT removed_at NOT NULL FROM servers") == [(1,)]

    guild.invite_bot()
    await look_around(bot, at="2027-01-23 08:00")
    assert f"**{score}**" in (await alice.slash("leaderboard", period="all")).message.text
    guild.remove_bot()
    await look_around(bot)
    await look_around(bot, at="2027-02-21 08:00")
    assert "games" in tables_naming(bot, alice.id)


async def test_a_removal_between_two_sessions_is_noticed(discord, bot, guild, alice, monkeypatch):
    async def no_pause(*arguments, **options):
        pass

    monkeypatch.setattr(bot.client, "before_identify_hook", no_pause)
    await alice.slash("setup", channel=guild.channel)
    await look_around(bot)
    discord.gateway.disconnect(resumable=False)
    guild.remove_bot()
    await discord.until(lambda: bot.client.tracker.guild(guild.id) is None, within=60)
    await bot.client.forget()
    await bot.settle_at("2026-12-25 09:00")
    assert rows(bot.database, "SELECT removed_at NOT NULL FROM servers") == [(1,)]
    assert discord.refusals == []


async def test_a_server_with_only_the_commands_keeps_its_data_while_it_plays(bot, guild, alice):
    await look_around(bot)
    # Discord sends such a server's interactions, and nothing else about it.
    known = bot.client.get_guild(guild.id)
    bot.client._connection._remove_guild(known)  # noqa: SLF001 - discord.py has no public way
    for day in ("2026-12-25", "2027-01-20", "2027-02-15"):
        bot.set_time(f"{day} 12:00")
        await play(alice)
        for _ in range(2):
            await removals.note_servers(bot.app, bot.client.tracker.in_use())
    assert rows(bot.database, "SELECT count(*) FROM games") == [(3,)]
    refused = await alice.slash("setup", channel=guild.channel)
    assert "messages of my own" in refused.message.text
