"""A clock that jumps, and is then put right."""

import logging
from datetime import timedelta

import pytest

from bot.cli.logs import RepeatFilter
from testkit.consistency import flaws_in
from testkit.kills import number_in
from testkit.playing import moves_on, open_daily, process_bot, rows_in, score_in, send_move


def posted(guild):
    return [number_in(each) for each in guild.channel.messages if each.text.startswith("🍎")]


async def play_one(player):
    return score_in((await send_move(player, moves_on(await open_daily(player))[0])).message)


async def all_time(player):
    ((_, apples, _),) = rows_in((await player.slash("leaderboard", period="all")).message)
    return apples


@pytest.fixture
async def first_day(discord, bot, guild, alice):
    """Alice's score on daily #1, which has been posted."""
    discord.nonce_window = 0
    await alice.slash("setup", channel=guild.channel, time="07:00")
    await discord.until(lambda: posted(guild))
    yield await play_one(alice)
    assert await flaws_in(bot.database) == []


async def test_a_wrong_clock_changes_nothing_and_a_sleep_is_followed(
    discord, guild, alice, tmp_path
):
    discord.nonce_window = 0
    async with process_bot(discord, tmp_path) as bot:
        await alice.slash("setup", channel=guild.channel, time="07:00")
        await discord.until(lambda: posted(guild) == [1])
        scores = [await play_one(alice)]
        for days in (1, 0, 365, -365):
            bot.set_clock_error(timedelta(days=days))
            scores.append(await play_one(alice))
            assert await all_time(alice) == scores[-1] > scores[-2]
        assert "slow, so the bot goes by Discord's" in bot.log
        assert posted(guild) == [1]

        await bot.sleep(timedelta(days=2))
        await discord.until(lambda: posted(guild) == [1, 3])
        assert "ERROR" not in bot.log
    assert await flaws_in(bot.database) == []


@pytest.mark.parametrize("put_right", ["running", "stopped", "unseen"])
async def test_a_day_opened_early_is_posted_again_when_it_comes(
    bot, guild, alice, first_day, put_right, monkeypatch
):
    if put_right == "unseen":
        monkeypatch.setattr("bot.chat.maintenance.LEAST_JUMP", timedelta.max)
    await bot.settle_at("2026-12-30 08:00")
    ahead = await play_one(alice)
    if put_right == "stopped":
        await bot.restart(at="2026-12-25 08:10")
    await bot.settle_at("2026-12-25 08:10")
    await bot.settle()
    assert posted(guild) == [1, 6]
    for day in range(26, 31):
        await bot.settle_at(f"2026-12-{day} 07:00")
    assert posted(guild) == [1, 6, 2, 3, 4, 5, 6]
    later = await play_one(alice)
    assert await all_time(alice) == first_day + later > first_day + ahead


async def test_a_day_ahead_and_back_pauses_the_daily_until_midnight(bot, guild, alice, first_day):
    """It looks just like a right clock that has gone back a day, into a board that has closed."""
    await bot.settle_at("2026-12-26 08:00")
    await bot.settle_at("2026-12-25 08:10")
    assert "check its clock" in (await alice.slash("daily")).message.text
    assert "Practice" in (await alice.slash("practice")).message.text
    await bot.settle_at("2026-12-26 08:00")
    second_day = await play_one(alice)
    assert await all_time(alice) == first_day + second_day
    await bot.settle_at("2026-12-27 08:00")
    assert posted(guild) == [1, 2, 3]


@pytest.mark.parametrize("wrong", ["2026-12-25 08:00", "2025-12-26 08:00", "1970-01-01 00:00"])
async def test_a_clock_behind_reopens_nothing(bot, guild, alice, first_day, wrong):
    old_board = await open_daily(alice)
    old_form = await alice.click(old_board, "Type moves")
    move = moves_on(old_board)[0]
    await bot.settle_at("2026-12-26 08:00")
    before = await play_one(alice)

    await bot.settle_at(wrong)
    typed = " ".join(map(str, move))
    for reply in (alice.slash("daily"), send_move(alice, move), alice.submit(old_form, typed)):
        assert "check its clock" in (await reply).message.text

    await bot.settle_at("2026-12-26 08:10")
    after = await play_one(alice)
    assert await all_time(alice) == first_day + after > first_day + before
    await bot.settle_at("2026-12-27 07:00")
    assert posted(guild) == [1, 2, 3]


def test_a_complaint_is_repeated_only_now_and_then():
    repeats = RepeatFilter()

    def shown(seconds, message="full", level=logging.ERROR, error=None):
        fields = {"msg": message, "levelno": level, "exc_info": error and (None, error, None)}
        return repeats.filter(logging.makeLogRecord(fields | {"created": seconds}))

    assert [seconds for seconds in range(0, 700, 2) if shown(seconds)] == [0, 300, 600]
    assert shown(700, "locked")
    assert [shown(700, error=KeyError(key)) for key in "aab"] == [True, False, True]
    assert all(shown(700, "posted", logging.INFO) for _ in range(2))
