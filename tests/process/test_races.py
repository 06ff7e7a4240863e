import asyncio
import re
from datetime import timedelta

from bot.core.text import labels
from bot.features.races import messages as race_messages
from bot.features.races import rules as race_rules
from bot.play.kinds import COUNTDOWN
from engine import Game
from testkit.playing import (
    board_in,
    has_button,
    moves_on,
    process_bot,
    rows_in,
    score_in,
    send_move,
    type_moves,
    typed,
)


async def open_lobby(host, **options):
    before = len(host.channel.messages)
    await host.slash("race", **options)
    await host.discord.until(lambda: len(host.channel.messages) > before)
    return host.channel.messages[-1]


async def begin(bot, host, message):
    await host.click(message, labels.START)
    bot.advance(seconds=COUNTDOWN.seconds)
    await host.discord.until(lambda: has_button(message, labels.PLAY))


async def test_twenty_race_through_a_kill(discord, guild, tmp_path):
    racers = [guild.add_member(f"racer{number}") for number in range(20)]
    host = racers[0]
    async with process_bot(discord, tmp_path) as bot:
        message = await open_lobby(host)
        await asyncio.gather(*(racer.click(message, labels.JOIN) for racer in racers[1:]))
        await host.click(message, labels.START)
        early = await racers[1].slash("move", r1=1, c1=1, r2=1, c2=2)
        assert "hasn't begun" in early.message.text
        assert not early.message.attachments
        await discord.until(lambda: "Get ready" in message.text)
        assert "In (20)" in message.text
        assert not any(version.attachments for version in (*message.history, message))

        bot.advance(COUNTDOWN)
        await discord.until(lambda: has_button(message, labels.PLAY))
        start, plan = board_in(message), moves_on(message)
        replies = await asyncio.gather(*(racer.click(message, labels.PLAY) for racer in racers))
        boards = [reply.message for reply in replies]
        assert {board_in(board) for board in boards} == {start}

        def score_after(count):
            return Game.replay(start, plan[:count]).score

        await asyncio.gather(*(racer.slash("moves", moves=typed(plan[:3])) for racer in racers))
        await bot.kill()
        await bot.start()

        # The kill was an outage, so the race goes on but ranks nobody.
        def scores_shown():
            return sorted(re.findall(r"^`#-` \*\*(\d+)\*\* (\w+)", message.text, re.MULTILINE))

        lengths = [4 + number // 2 for number in range(20)]
        await asyncio.gather(
            *(
                racer.slash("moves", moves=typed(plan[3:length]))
                for racer, length in zip(racers, lengths, strict=True)
            )
        )
        expected = sorted(
            (str(score_after(length)), racer.name)
            for racer, length in zip(racers, lengths, strict=True)
        )
        await discord.until(lambda: scores_shown() == expected)

        form = await host.click(host.private_messages[-1], labels.TYPE_MOVES)
        bot.advance(timedelta(minutes=race_rules.DEFAULT_MINUTES))
        late = [await host.submit(form, typed(plan[4:])), await send_move(racers[1], plan[4])]
        for reply in late:
            assert f"with your score at **{score_after(4)}**" in reply.message.text
            assert "time is up in Race #1" in reply.message.text

        await discord.until(lambda: "Results" in message.text)
        assert scores_shown() == expected
        assert has_button(message, labels.REMATCH)
        assert board_in(message) == start
        (ping,) = [each for each in guild.channel.messages if each is not message]
        assert all(f"<@{racer.id}>" in ping.text for racer in racers)
        assert not [call for call in discord.calls if call.status == 429]
        assert "Traceback" not in bot.log


async def test_the_scoreboard_outlives_every_token(discord, bot, alice):
    message = await open_lobby(alice, minutes=30)
    await begin(bot, alice, message)
    board = (await alice.click(message, labels.PLAY)).message
    bot.advance(minutes=20)
    await type_moves(alice, board, moves_on(board)[:5])
    await discord.until(lambda: rows_in(message) == [(1, score_in(board), "alice")])
    bot.advance(minutes=11)
    await discord.until(lambda: "Results" in message.text)
    uploads = [call for call in discord.calls if call.files and "/channels/" in call.request]
    assert len(uploads) == 1


async def test_races_in_one_channel_share_its_rate_limit(discord, bot, guild):
    hosts = [guild.add_member(f"host{number}") for number in range(3)]
    messages = [await open_lobby(host, minutes=10 + n) for n, host in enumerate(hosts)]
    for host, message in zip(hosts, messages, strict=True):
        await host.click(message, labels.START)
    bot.advance(seconds=COUNTDOWN.seconds)
    await discord.until(lambda: all(message.attachments for message in messages))
    assert len({board_in(message) for message in messages}) == 3

    expected = []
    for host, message in zip(hosts, messages, strict=True):
        reply = await host.slash("moves", moves=typed(moves_on(message)))
        expected.append([(1, score_in(reply.message), host.name)])
    await discord.until(lambda: all("Results" in message.text for message in messages))
    assert [rows_in(message) for message in messages] == expected
    assert not [call for call in discord.calls if call.status == 429]


async def test_a_deleted_race_message_comes_back_with_its_board(discord, bot, guild, alice):
    message = await open_lobby(alice)
    await begin(bot, alice, message)
    start, plan = board_in(message), moves_on(message)
    message.delete()
    score = score_in((await send_move(alice, plan[0])).message)
    bot.advance(seconds=2)
    (again,) = await discord.until(lambda: guild.channel.messages)
    assert board_in(again) == start
    assert rows_in(again) == [(1, score, "alice")]
    bot.advance(minutes=11)
    await discord.until(lambda: "Results" in again.text)
    assert guild.channel.messages == [again]


async def test_races_that_ended_in_an_outage_get_edits_and_no_new_message(discord, bot, alice, bob):
    kept, deleted = await open_lobby(alice), await open_lobby(bob, minutes=5)
    await begin(bot, alice, kept)
    await begin(bot, bob, deleted)
    await bot.stop()
    deleted.delete()
    fault = discord.faults.fail(f"PATCH /channels/*/messages/{kept.id}", 400)
    await bot.restart(at="2026-12-27 12:00")
    await discord.until(lambda: fault.hits and has_button(kept, labels.REMATCH))
    # The two races take turns at their channel, and each turn needs the clock to move.
    for minute in 1, 2, 3:
        await bot.settle_at(f"2026-12-27 12:0{minute}")
    assert await race_messages.live_races(bot.app) == []
    assert alice.channel.messages == [kept]


async def test_an_abandoned_lobby_expires(discord, bot, alice, bob):
    message = await open_lobby(alice)
    stale = message.snapshot()
    bot.advance(minutes=16)
    await discord.until(lambda: "has expired" in message.text)
    assert [button.label for button in message.buttons] == ["New race"]
    assert "expired" in (await bob.click(stale, labels.JOIN)).message.text
    assert "expired" in (await alice.click(stale, labels.START)).message.text
    await bot.settle()
    assert await race_messages.live_races(bot.app) == []


async def test_a_lobby_whose_answer_was_lost_is_not_posted_twice(discord, bot, guild, alice, bob):
    discord.faults.fail("POST /channels/*/messages", 503, after=True)
    message = await open_lobby(alice)
    await bob.click(message, labels.JOIN)
    await bot.settle()
    bot.advance(seconds=20)
    await discord.until(lambda: "In (2)" in message.text)
    assert guild.channel.messages == [message]


async def test_a_race_in_a_deleted_channel_is_given_up(discord, bot, guild, alice):
    await open_lobby(alice.in_channel(channel := guild.add_channel("races")))
    await bot.settle()
    channel.delete()
    bot.advance(hours=2)
    await discord.until(lambda: discord.refusals)
    await bot.settle()
    assert await race_messages.live_races(bot.app) == []


async def test_a_board_that_fails_to_appear_is_soon_tried_again(discord, bot, alice):
    message = await open_lobby(alice)
    await alice.click(message, labels.START)
    await discord.until(lambda: "Get ready" in message.text)
    fault = discord.faults.fail("PATCH /channels/*", 503)
    bot.advance(seconds=COUNTDOWN.seconds)
    await discord.until(lambda: fault.hits)
    await bot.settle()
    bot.advance(seconds=2)
    await bot.settle()
    assert message.attachments
