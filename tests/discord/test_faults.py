"""Failing drawing and repeated presses. `process/test_replies.py` has slow and lost replies."""

import asyncio
from contextlib import contextmanager

import pytest

from bot.discord import reply
from bot.screens import boards
from engine import Game
from testkit.playing import typed
from tests.discord.seen import good_moves


@pytest.fixture
def slowly(world, monkeypatch):
    """Carry out an action while drawing takes four seconds of simcord's time."""
    files_of = reply.files_of

    async def slow_files(screen):
        await world.env.external_wait(asyncio.sleep(4), reason="drawing")
        return await files_of(screen)

    async def carry_out(person, action):
        with monkeypatch.context() as patch:
            patch.setattr(reply, "files_of", slow_files)
            result = await action
            await world.wait(5)
        return person.read(result)

    return carry_out


@contextmanager
def drawing_fails():
    def draw(*board, **options):
        raise OSError("cannot open resource")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(boards, "draw_board", draw)
        yield


async def test_a_slow_card_is_still_shared_with_everyone(world, ann, slowly):
    done = await ann.finish(await ann.play(await ann.open_daily(), 1))
    card = await slowly(ann, ann.actor.click(done.handle, label="Share"))
    assert (card.private, len(card.pictures)) == (False, 1)
    assert ann.private() == [done]


async def test_when_drawing_fails_the_board_comes_as_text_and_the_move_stands(ann, caplog):
    board = await ann.open_daily()
    moves = good_moves(board.board, 2)
    with drawing_fails():
        answers = await ann.type_moves(board, typed(moves[:1])), await ann.move(moves[1])
    for count, shown in enumerate(answers, 1):
        assert shown.private
        assert shown.board == Game.replay(board.board, moves[:count]).board
    assert (await ann.slash("daily")).board == Game.replay(board.board, moves).board
    assert "cannot open resource" in caplog.text
    caplog.clear()


async def test_a_post_that_could_not_be_drawn_is_made_by_the_next_daily(world, ann, bob, caplog):
    with drawing_fails():
        await ann.slash("daily")
    assert world.public() == []
    assert not (await bob.slash("daily")).private
    caplog.clear()


async def test_a_press_that_is_delivered_twice_acts_once(world, ann):
    board = await ann.play(await ann.slash("practice", seed="pie"), 3)
    undone = await ann.press(board, "Undo")
    backend = world.env.backend
    *_, press = (each[2] for each in backend.transcript if each[1] == "INTERACTION_CREATE")
    backend.emit("INTERACTION_CREATE", press)
    await world.env.settle()
    assert (await ann.press(undone, "Type moves")).board == undone.board != board.board
