"""When Discord refuses part of a message, the rest still arrives."""

import pytest

from bot.core.text import labels
from bot.discord import reply
from testkit.playing import has_button, moves_on, open_daily, score_in, send_move, type_moves
from tests.discord.seen import board_in as text_board_in
from tests.process.test_races import begin, open_lobby


@pytest.fixture(params=["at once", "deferred"])
def either_way(request, monkeypatch):
    if request.param == "deferred":
        monkeypatch.setattr(reply, "DEFER_AFTER_SECONDS", 0)


async def test_a_link_that_discord_refuses_is_left_out(bot, alice, either_way):
    bot.web_url = "http://raspberrypi:8710"
    await bot.restart()
    board = (await alice.slash("practice")).message
    assert board.attachments
    assert has_button(board, labels.TYPE_MOVES)
    assert not has_button(board, labels.DRAG)


async def test_a_link_that_discord_takes_for_harmful_costs_a_board_nothing_else(
    discord, bot, alice, either_way
):
    bot.web_url = "https://some-new-name.trycloudflare.com"
    discord.harmful_hosts.add("trycloudflare.com")
    await bot.restart()
    board = (await alice.slash("practice")).message
    assert board.attachments
    assert has_button(board, labels.TYPE_MOVES)
    assert not has_button(board, labels.DRAG)


async def test_a_board_whose_file_is_refused_comes_as_text(bot, guild, alice, either_way):
    move = moves_on((await alice.slash("practice")).message)[0]
    guild.uploads_limited = True
    board = (await send_move(alice, move)).message
    assert text_board_in(board.text).line.count(".") == score_in(board) > 0
    assert has_button(board, labels.TYPE_MOVES)


async def test_a_board_can_lose_both_its_link_and_its_file(bot, guild, alice):
    board = (await alice.slash("practice")).message
    bot.web_url = "http://raspberrypi:8710"
    await bot.restart()
    guild.uploads_limited = True
    await type_moves(alice, board, moves_on(board)[:2])
    assert not board.attachments
    assert text_board_in(board.text).line.count(".") == score_in(board) > 0


async def test_a_file_that_is_no_picture_says_that_it_is_missing(bot, guild, alice):
    guild.uploads_limited = True
    refused = (await alice.click((await alice.slash("mydata")).message, labels.EXPORT)).message
    assert "file that goes with this message could not be sent" in refused.text


async def test_a_chart_that_is_refused_gives_way_to_its_description(bot, guild, alice):
    await send_move(alice, moves_on(await open_daily(alice))[0])
    guild.uploads_limited = True
    shown = (await alice.slash("stats")).message.text
    assert "Current streak" in shown
    assert "Scores on recent days" in shown


async def test_the_daily_post_goes_as_text(discord, bot, guild, alice):
    guild.uploads_limited = True
    await alice.slash("setup", channel=guild.channel, time="07:00")
    (post,) = await discord.until(lambda: guild.channel.messages)
    assert text_board_in(post.text).total
    assert has_button(post, labels.PLAY)


async def test_a_crowded_race_keeps_its_text_board_to_the_end(discord, bot, guild, alice):
    guild.uploads_limited = True
    message = await open_lobby(alice, minutes=1)
    for number in range(30):
        await guild.add_member(f"racer{number}".ljust(32, "x")).click(message, labels.JOIN)
    await begin(bot, alice, message)
    board = text_board_in(message.text)
    bot.advance(minutes=1)
    await discord.until(lambda: "Results" in message.text)
    assert text_board_in(message.text) == board


@pytest.mark.parametrize("failures", [1, 2])
async def test_a_refusal_that_is_not_delivered_is_never_called_a_success(
    discord, bot, alice, failures
):
    await open_daily(alice)
    discord.faults.fail("POST /interactions/*/callback", 400, times=failures)
    answer = (await alice.slash("practice", day="never")).message.text
    assert "went through" not in answer
    assert ("I can't read" if failures == 1 else "I couldn't show") in answer
