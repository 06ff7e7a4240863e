"""A button belongs to one player's one game, and works for ever."""

import pytest

from testkit.playing import typed
from tests.discord.seen import good_moves


def keys(*messages):
    return [each["custom_id"] for shown in messages for each in shown.buttons.values()]


def key_of(message, label):
    return message.buttons[label]["custom_id"]


async def test_buttons_work_after_a_restart(world, ann):
    post = await ann.slash("daily")
    board = await ann.play(await ann.press(post, "Play"), 1)
    asked = await ann.press(board, "Finish")
    await world.restart()
    done = await ann.press(asked, "Yes, finish")
    assert (done.id, done.score) == (board.id, board.score)
    await world.restart()
    assert not (await ann.press(done, "Share")).private
    assert (await ann.press(post, "Leaderboard")).rows[0][1] == board.score
    assert (await ann.press(post, "Play")).board == board.board


async def test_buttons_work_once_every_token_and_view_has_expired(world, ann, bob):
    post = await ann.slash("daily")
    old = await ann.press(post, "Play")
    await world.idle(minutes=30)
    newer = await bob.press(post, "Play")
    await world.idle(minutes=10)

    for person, board in (ann, old), (bob, newer):
        shown = await person.play(board, 1)
        assert shown.score > 0
        assert shown.id == board.id
    assert len((await ann.press(post, "Leaderboard")).rows) == 2


async def test_a_form_plays_on_its_own_game_whichever_is_selected(world, ann):
    daily = await ann.open_daily()
    form = await ann.press(daily, "Type moves")
    await world.restart()
    practice = await ann.slash("practice", seed="pie")

    shown = await ann.submit(form, typed(good_moves(daily.board, 1)))
    assert "Daily #1" in shown
    assert shown.score > 0
    assert (await ann.press(practice, "Type moves")).board == practice.board


@pytest.mark.parametrize("label", ["Type moves", "Finish"])
async def test_yesterdays_buttons_never_touch_todays_game(world, ann, label):
    old = await ann.play(await ann.open_daily(), 1)
    world.clock.advance(days=1)
    await ann.open_daily()

    shown = await ann.press(old, label)
    assert "Daily #1" in shown
    assert "Closed" in shown
    today = await ann.slash("daily")
    assert today.score == 0
    assert "Type moves" in today.buttons


async def test_a_games_buttons_do_nothing_for_another_player_or_server(world, ann, bob):
    board = await ann.play(await ann.slash("practice", seed="pie"), 2)
    asked = await ann.press(board, "Finish")
    await ann.press(asked, "Keep playing")
    abroad = world.member("Ann", user=ann.user, channel=world.another_server())
    share = key_of(board, "Finish").replace("ask-finish", "share")
    own = [key_of(board, label) for label in ("Type moves", "Undo", "Restart", "Finish")]

    for stranger in bob, abroad, ann.in_dms():
        for key in *own, *keys(asked), share:
            shown = await stranger.press_key(key)
            assert "somebody else's game" in shown
            assert (shown.private, shown.pictures) == (True, [])
    assert (await ann.press(board, "Type moves")).board == board.board


async def test_a_posts_buttons_show_nothing_in_another_server(world, ann):
    post = await ann.slash("daily")
    opening = await ann.press(post, "Play")
    await ann.play(opening, 1)
    table = await ann.slash("leaderboard")
    stranger = world.member("Cy", channel=world.another_server())
    # The table's Play names no board, so it opens the daily of wherever it is pressed.
    play = key_of(table, "Play")
    for key in sorted(set(keys(post, table)) - {play}):
        shown = await stranger.press_key(key)
        assert "no longer here" in shown
        assert shown.pictures == []
    assert (await stranger.press_key(play)).board not in (None, opening.board)


async def test_a_daily_has_no_undo_or_restart(ann):
    board = await ann.play(await ann.open_daily(), 2)
    assert not {"Undo", "Restart"} & board.buttons.keys()
    for action in "undo", "restart":
        key = key_of(board, "Finish").replace("ask-finish", action)
        assert "only for practice" in await ann.press_key(key)
    assert (await ann.slash("daily")).score == board.score


async def test_a_button_that_this_version_does_not_know_is_answered(ann):
    await ann.slash("daily")
    for key in (
        *("old", "form", "form:999", "form:x", "form:1:2", "form:-1", "moves:1"),
        *(f"form:{2**63}", f"form:{'9' * 90}", "page:9:1:1", "join:1", "race:1", "rematch:1"),
    ):
        shown = await ann.press_key(key)
        assert "no longer here" in shown, key
        assert shown.private
