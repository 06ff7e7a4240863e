"""Registering the commands, which must never keep the bot offline."""

import pytest

from bot.discord import command_sync
from testkit.playing import open_daily

SYNC = "PUT */commands"


async def test_a_sync_keeps_the_entry_point_of_an_activity(discord, bot, alice):
    discord.enable_activities()
    before = discord.entry_point
    discord.commands.clear()
    await bot.restart()
    assert discord.entry_point == before
    assert "Daily #1" in (await open_daily(alice)).text


async def test_the_entry_point_is_offered_wherever_the_commands_are(discord, bot):
    discord.enable_activities()
    discord.allow_user_installs()
    await bot.restart()
    assert await discord.add_group().add_member("ann", installed=True).launch()


@pytest.mark.parametrize("status", [400, 403])
async def test_a_refused_sync_is_logged_once_and_the_bot_connects(
    discord, bot, alice, caplog, status
):
    fault = discord.faults.fail(SYNC, status, times=None)
    await bot.restart()
    await bot.settle()
    assert "Daily #1" in (await open_daily(alice)).text
    assert fault.hits == caplog.text.count(f"Discord refused the commands ({status}") == 1


@pytest.mark.parametrize("trouble", ["down", "dropped", "rate limited"])
async def test_a_sync_that_must_wait_is_made_later(discord, bot, monkeypatch, trouble):
    monkeypatch.setattr(command_sync, "PATIENCE_SECONDS", 0.1)
    discord.commands.clear()
    if trouble == "down":
        discord.faults.fail(SYNC, 503, times=None)
    elif trouble == "dropped":
        discord.faults.drop(SYNC, times=None)
    else:
        discord.faults.rate_limit(SYNC, 0.5, times=None)
    await bot.restart()
    assert not discord.commands
    discord.faults.clear()
    await discord.until(lambda: "daily" in discord.commands)


async def test_a_sync_that_outlasts_discord_pys_retries_is_made_later(discord, bot):
    discord.commands.clear()
    discord.faults.rate_limit(SYNC, 0.01, times=5)
    await bot.restart()
    await discord.until(lambda: "daily" in discord.commands)


async def test_a_global_rate_limit_during_a_sync_does_not_keep_the_bot_offline(
    discord, bot, alice, monkeypatch
):
    monkeypatch.setattr(command_sync, "PATIENCE_SECONDS", 0.5)
    fault = discord.faults.rate_limit("GET */commands", 1, is_global=True)
    await bot.restart()
    assert fault.hits
    assert "Daily #1" in (await open_daily(alice)).text


async def test_a_sync_beside_an_entry_point_carries_the_translations(discord, bot):
    discord.enable_activities()
    discord.commands.clear()
    await bot.restart()
    assert set(discord.commands["daily"]["description_localizations"]) == {"ko", "ja"}


async def test_a_command_of_an_older_version_says_that_it_has_changed(discord, bot, alice):
    discord.commands["gone"] = discord.commands["daily"] | {"name": "gone"}
    discord.commands["move"]["options"].pop()
    for sent in alice.slash("gone"), alice.slash("move", r1=1, c1=1, r2=1):
        assert "That command has changed" in (await sent).message.text
