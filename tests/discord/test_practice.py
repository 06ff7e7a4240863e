import re

import pytest

from engine import generate, stars
from tests.discord.seen import good_moves


def seed_in(message):
    return re.search(r"seed (\S+)", message.plain)[1]


async def test_a_random_boards_seed_deals_a_friend_the_same_one(ann, bob):
    first, second = await ann.slash("practice"), await ann.slash("practice")
    assert first.private
    assert first.board != second.board
    assert (await bob.in_dms().slash("practice", seed=seed_in(first))).board == first.board


async def test_a_board_of_each_grade(ann):
    for grade in range(6):
        shown = await ann.slash("practice", stars=grade)
        assert stars(shown.board.total) == grade
        assert "★" * grade + "☆" * (5 - grade) in shown


async def test_a_closed_day_can_be_practised_and_its_results_stand(world, ann):
    daily = await ann.open_daily()
    score = (await ann.play(daily, 1)).score
    world.clock.advance(days=1)
    practice = await ann.slash("practice", day="yesterday")
    assert practice.board == daily.board

    await ann.play(practice)
    for options in {"day": "yesterday"}, {"period": "all"}:
        assert [row[1] for row in (await ann.slash("leaderboard", **options)).rows] == [score]
    assert (await ann.slash("leaderboard")).rows == []
    assert f"Best score {score} " in await ann.all_stats()


async def test_undo_and_restart_change_the_same_message(ann):
    fresh = await ann.slash("practice", seed="pie")
    assert not {"Undo", "Restart"} & fresh.buttons.keys()
    two = await ann.play(fresh, 2)
    undone = await ann.press(await ann.play(two, 1), "Undo")
    assert (undone.id, undone.board, undone.score) == (fresh.id, two.board, two.score)
    restarted = await ann.press(undone, "Restart")
    assert (restarted.id, restarted.board, restarted.score) == (fresh.id, fresh.board, 0)


async def test_a_second_tap_on_undo_does_not_claim_a_move_that_is_not_there(ann):
    board = await ann.play(await ann.slash("practice", seed="pie"), 1)
    key = board.buttons["Undo"]["custom_id"]
    assert "Took back" in await ann.press_key(key)
    again = await ann.press_key(key)
    assert "Took back" not in again
    assert again.score == 0


async def test_undo_after_finish_says_that_the_game_is_open_again(ann):
    board = await ann.play(await ann.slash("practice", seed="pie"), 2)
    resumed = await ann.press(await ann.finish(board), "Undo")
    assert "open again, with all your moves" in resumed
    assert (resumed.board, resumed.score) == (board.board, board.score)


async def test_a_finished_practice_offers_undo_and_a_new_board(ann):
    done = await ann.play(await ann.slash("practice", seed="pie"))
    assert "No move is left" in done
    assert "rank" not in done
    done = await ann.play(await ann.press(done, "Undo"))
    fresh = await ann.press(done, "New board")
    assert fresh.score == 0
    assert fresh.board != generate("pie")


@pytest.mark.parametrize("label", ["Undo", "Restart"])
async def test_a_finished_practice_can_be_reviewed_after_it_is_reopened(ann, label):
    done = await ann.play(await ann.slash("practice", seed="pie"))
    assert "finished game is kept" in await ann.press(done, label)
    assert str(done.score) in await ann.slash("review")


async def test_options_that_clash_or_cannot_be_used_are_explained(ann):
    assert "only one of stars and seed" in await ann.slash("practice", stars=0, seed="pie")
    assert "on one line" in await ann.slash("practice", seed="two\nlines")
    assert "can't read “soon”" in await ann.slash("practice", day="soon")
    assert "There was no Daily here" in await ann.slash("practice", day="yesterday")


async def test_practice_in_direct_messages(world, ann):
    alone = ann.in_dms()
    assert "/practice" in await alone.slash("moves", moves="a1b1")
    board = await alone.slash("practice", seed="pie")
    moved = await alone.move(good_moves(board.board)[0])
    await world.restart()
    assert (await alone.press(await alone.play(moved, 1), "Undo")).board == moved.board
    card = await alone.press(await alone.finish(world.latest(moved)), "Share")
    assert f"cleared {moved.score} apples" in card


async def test_direct_messages_and_a_server_each_keep_their_own_game(ann):
    daily = await ann.open_daily()
    await ann.in_dms().slash("practice", seed="pie")
    assert "Daily #1" in await ann.move(good_moves(daily.board)[0])
    assert "Practice" in await ann.in_dms().move(good_moves(generate("pie"))[0])


async def test_direct_messages_offer_nothing_that_needs_a_server(ann):
    alone = ann.in_dms()
    offered = set(ann.user.available_commands())
    assert {"practice", "move", "moves", "rate", "settings", "help"} <= offered
    assert not {"daily", "leaderboard", "race", "stats", "setup", "remind"} & offered
    assert "server" in await alone.slash("rate")
    assert "server" in await alone.slash("practice", day="yesterday")
    assert await alone.suggestions("practice", "day", "") == {}
    assert "Difficulty" in await alone.slash("rate", seed="pie")
    assert "How to play" in await alone.slash("help")


async def test_looking_at_the_daily_leaves_a_practice_board_to_come_back_to(world, ann):
    board = await ann.play(await ann.slash("practice", seed="apple"), 2)
    await ann.open_daily()
    await ann.slash("daily")
    assert len(ann.private()) == 2
    assert (await ann.play(world.latest(board), 1)).score > board.score
