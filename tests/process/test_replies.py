import asyncio
import threading
from contextlib import contextmanager

import pytest

from bot.core.text import labels
from bot.discord import reply as replying
from bot.screens import boards
from engine import Game
from testkit.playing import board_in, has_button, moves_on, open_daily, score_in, send_move, typed

CALLBACK = "POST /interactions/*/callback"


@pytest.fixture
async def board(bot, alice):
    opened = await open_daily(alice)
    await bot.settle()
    return opened


@pytest.fixture
def score_after(board):
    start, plan = board_in(board), moves_on(board)
    return lambda count: Game.replay(start, plan[:count]).score


@pytest.fixture
def quick_to_defer(monkeypatch):
    monkeypatch.setattr(replying, "DEFER_AFTER_SECONDS", 0.05)


@contextmanager
def drawing_held_up():
    released, draw = threading.Event(), boards.draw_board

    def slow(*arguments, **options):
        released.wait(30)
        return draw(*arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(boards, "draw_board", slow)
        try:
            yield
        finally:
            released.set()


async def test_slow_drawing_is_acknowledged_in_time(bot, alice, board, score_after):
    with drawing_held_up():
        reply = await send_move(alice, moves_on(board)[0]).acknowledged()
    assert reply.deferred
    assert (await reply).message.ephemeral
    await bot.settle()
    assert alice.private_messages == [reply.message]
    assert score_in(reply.message) == score_in(await open_daily(alice)) == score_after(1)


async def test_a_slow_form_still_edits_its_board(alice, board, score_after, monkeypatch):
    form = await alice.click(board, labels.TYPE_MOVES)
    monkeypatch.setattr(replying, "DEFER_AFTER_SECONDS", 0.05)
    with drawing_held_up():
        reply = await alice.submit(form, typed(moves_on(board)[:3])).acknowledged()
    await reply
    assert alice.private_messages == [board]
    assert score_in(board) == score_after(3)


async def test_a_slow_private_board_never_replaces_the_public_post(
    guild, bob, board, quick_to_defer
):
    (post,) = guild.channel.messages
    with drawing_held_up():
        reply = await bob.click(post, labels.PLAY).acknowledged()
    assert (await reply).message.ephemeral
    assert post.edits == 0
    assert board_in(reply.message) == board_in(post)


async def test_a_slow_first_daily_is_still_public(discord, bot, guild, alice, quick_to_defer):
    async with bot.app.transaction():
        await alice.slash("daily").acknowledged()
    (post,) = await discord.until(lambda: guild.channel.messages)
    assert has_button(post, labels.PLAY)
    assert not any(message.loading for message in alice.private_messages)


FAULTS = {
    "429": lambda faults: faults.rate_limit(CALLBACK),
    "500": lambda faults: faults.fail(CALLBACK, 500),
    "502 after it took effect": lambda faults: faults.fail(CALLBACK, 502, after=True),
    "dropped": lambda faults: faults.drop(CALLBACK),
    "dropped after it took effect": lambda faults: faults.drop(CALLBACK, after=True),
}


@pytest.mark.parametrize("fault", FAULTS)
async def test_an_answer_survives_a_fault(discord, bot, alice, board, score_after, fault):
    injected = FAULTS[fault](discord.faults)
    reply = await send_move(alice, moves_on(board)[0])
    await bot.settle()
    assert injected.hits == 1
    assert alice.private_messages == [reply.message]
    assert score_in(reply.message) == score_after(1)
    assert reply.message.attachments[0].data.startswith(b"\x89PNG")


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_deferral_survives_a_fault(
    discord, alice, board, score_after, quick_to_defer, fault
):
    FAULTS[fault](discord.faults)
    with drawing_held_up():
        reply = await send_move(alice, moves_on(board)[0]).acknowledged()
    assert score_in((await reply).message) == score_after(1)


async def test_a_move_whose_reply_never_arrives_is_saved_once(
    discord, bot, alice, board, score_after
):
    fault = discord.faults.fail(CALLBACK, 404, times=None)
    send_move(alice, moves_on(board)[0])
    await discord.until(lambda: fault.hits)
    await bot.settle()
    discord.faults.clear()
    assert not board.deleted
    assert score_in(await open_daily(alice)) == score_after(1)


async def test_a_first_daily_that_never_arrives_is_posted_by_the_next(discord, bot, alice, bob):
    fault = discord.faults.fail(CALLBACK, 404, times=None)
    alice.slash("daily")
    await discord.until(lambda: fault.hits)
    await bot.settle()
    discord.faults.clear()
    assert not (await bob.slash("daily")).message.ephemeral


async def test_an_interaction_delivered_twice_is_answered_once(
    discord, bot, alice, board, score_after
):
    reply = await send_move(alice, moves_on(board)[0]).deliver_again()
    reply.deliver_again()
    assert score_in(await open_daily(alice)) == score_after(1)
    await bot.settle()
    assert sum(call.request.endswith(f"{reply.token}/callback") for call in discord.calls) == 1


async def test_moves_sent_at_once_play_in_order_and_leave_the_newest_board(
    bot, alice, board, score_after
):
    replies = await asyncio.gather(*(send_move(alice, move) for move in moves_on(board)[:5]))
    await bot.settle()
    assert [score_in(reply.message) for reply in replies] == [score_after(n) for n in range(1, 6)]
    assert alice.private_messages == [replies[-1].message]


async def test_the_same_move_twice_at_once_scores_once(alice, board, score_after):
    move = moves_on(board)[0]
    first, second = await asyncio.gather(send_move(alice, move), send_move(alice, move))
    assert "gone" in second.message.text
    assert score_in(first.message) == score_in(second.message) == score_after(1)


async def test_an_answer_that_is_overtaken_does_not_remove_the_newer_board(
    discord, bot, alice, board
):
    plan = moves_on(board)
    fault = discord.faults.slow(CALLBACK, 0.5)
    older = send_move(alice, plan[0])
    await discord.until(lambda: fault.hits)
    newer = await send_move(alice, plan[1])
    await older
    await bot.settle()
    assert alice.private_messages == [newer.message]


@pytest.mark.parametrize(("minutes", "removed"), [(13, True), (16, False)])
async def test_the_previous_board_goes_only_while_its_token_lives(
    bot, alice, board, minutes, removed
):
    bot.advance(minutes=minutes)
    reply = await send_move(alice, moves_on(board)[0])
    await bot.settle()
    assert board.deleted == removed
    assert reply.message.attachments
    assert not reply.message.deleted


@pytest.mark.parametrize("trouble", ["dismissed", "dropped"])
async def test_a_board_that_cannot_be_removed_is_no_error(
    discord, bot, alice, board, caplog, trouble
):
    if trouble == "dismissed":
        board.delete()
    else:
        discord.faults.drop("DELETE *", times=None)
    reply = await send_move(alice, moves_on(board)[0])
    await bot.settle()
    assert not reply.message.deleted
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
