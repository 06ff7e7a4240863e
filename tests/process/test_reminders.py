import pytest

from bot.core.text import labels
from testkit.playing import moves_on, open_daily, send_move


async def test_only_those_who_asked_and_have_not_played_are_reminded(bot, guild, alice, bob):
    carol = guild.add_member("carol")
    await open_daily(carol)
    for player in (alice, bob):
        await player.slash("remind", time="20:00")
    await send_move(bob, moves_on(await open_daily(bob))[0])
    await bot.settle_at("2026-12-25 19:59")
    assert alice.dms == []
    await bot.settle_at("2026-12-25 20:00")
    await bot.restart()
    await bot.settle()
    assert [len(player.dms) for player in (alice, bob, carol)] == [1, 0, 0]
    assert guild.name in alice.dms[0].text

    await alice.in_dm().click(alice.dms[0], labels.STOP_REMINDERS)
    await bot.settle_at("2026-12-26 20:00")
    assert [len(player.dms) for player in (alice, bob, carol)] == [1, 1, 0]


async def test_closed_direct_messages_pause_that_reminder_alone(discord, bot, alice, bob):
    for player in (alice, bob):
        await player.slash("remind", time="20:00")
    alice.close_dms()
    for day in (25, 26):
        await bot.settle_at(f"2026-12-{day} 20:00")
    assert [refusal.code for refusal in discord.refusals] == [50007]
    assert len(bob.dms) == 2
    await bot.restart()
    await bot.settle_at("2026-12-27 20:00")
    assert len(bob.dms) == 3
    assert sum(call.request == "POST /users/@me/channels" for call in discord.calls) == 2
    assert "paused" in (await alice.slash("remind")).message.text


@pytest.mark.parametrize("after", [False, True])
async def test_a_fault_at_discord_neither_loses_nor_doubles_a_reminder(discord, bot, alice, after):
    await alice.slash("remind", time="20:00")
    fault = discord.faults.fail("POST /channels/*/messages", 503, after=after)
    for time in ("25 20:00", "25 20:02", "25 20:04", "26 20:00"):
        await bot.settle_at(f"2026-12-{time}")
    assert fault.hits == 1
    assert ["Daily #1" in alice.dms[0].text, "Daily #2" in alice.dms[-1].text] == [True, True]
    assert len(alice.dms) == 2


async def remind_on(bot, days):
    for day in days:
        await bot.settle_at(f"2027-01-{day:02} 20:00")


async def test_reminders_stop_after_seven_unanswered_days(discord, bot, alice, bob):
    discord.rate_limits.rates["create"] = (50, 1.0)  # as the days pass in moments
    bot.set_time("2027-01-01 08:00")
    for player in (alice, bob):
        await player.slash("remind", time="20:00")
    await remind_on(bot, range(1, 6))
    await send_move(bob, moves_on(await open_daily(bob))[0])
    await remind_on(bot, range(6, 11))
    assert ["last reminder" in each.text for each in alice.dms] == [False] * 6 + [True]
    assert ["last reminder" in each.text for each in bob.dms] == [False] * 10
    assert "7 in a row went unanswered" in (await alice.slash("remind")).message.text

    await alice.slash("remind", time="20:00")
    await remind_on(bot, [11, 12])
    assert len(alice.dms) == 9


async def test_reminders_stop_for_someone_who_has_left_the_server(bot, alice):
    await alice.slash("remind", time="20:00")
    alice.leave()
    await remind_on(bot, range(1, 4))
    (farewell,) = alice.dms
    assert "no longer in Orchard" in farewell.text
