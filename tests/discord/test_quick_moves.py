"""The form, `/moves` and Finish."""

from engine import Game, play_greedy
from engine.notation import MOST_CHARACTERS, cell_name, move_name, read_moves
from testkit.playing import typed
from tests.discord.scenes import BAD_MOVE
from tests.discord.seen import good_moves


async def test_a_game_of_fifty_moves_takes_seven_forms_and_one_private_message(world, ann):
    world.clock.set("2026-12-26 12:00")
    board = first = await ann.press(await ann.slash("daily"), "Play")
    game = play_greedy(board.board)
    assert len(game.moves) >= 50

    for start in range(0, 7 * 8, 8):
        board = await ann.type_moves(board, typed(game.moves[start : start + 8]))
        assert [each.id for each in ann.private()] == [first.id]
        assert len(board.pictures) == 1
    assert "No move is left" in board
    assert (board.board, board.score) == (game.board, game.score)
    assert len(world.messages()) == 2


async def test_the_form_shows_the_board_as_it_stands(ann):
    board = await ann.play(await ann.open_daily(), 3)
    form = await ann.press(board, "Type moves")
    assert form.board == board.board
    assert "Daily #1" in form.title
    assert form.filled_in == ""


async def test_moves_are_read_as_people_type_them(ann):
    start = (await ann.open_daily()).board
    moves = good_moves(start, 6)
    corners = [(cell_name(r1, c1), cell_name(r2, c2)) for r1, c1, r2, c2 in moves]
    spellings = [
        "".join(corners[0]).lower(),
        " ".join(corners[1]).lower(),
        "-".join(corners[2]),
        " ".join(corner[1:] + corner[0] for corner in corners[3]),
        " ".join(map(str, moves[4])),
        "".join(chr(ord(each) + 0xFEE0) for each in "".join(corners[5])),
    ]
    shown = await ann.slash("moves", moves="; ".join(spellings[:3]))
    shown = await ann.type_moves(shown, ",\n".join(spellings[3:]))
    assert shown.board == Game.replay(start, moves).board


async def test_moves_play_up_to_the_refused_one_and_the_rest_are_offered_again(world, ann):
    board = await ann.open_daily()
    moves = good_moves(board.board, 4)
    shown = await ann.type_moves(board, typed([*moves[:2], BAD_MOVE, *moves[2:]]))

    assert shown.board == Game.replay(board.board, moves[:2]).board
    assert f"Move 3 of 5, {move_name(BAD_MOVE)}: That adds up to" in shown
    await world.restart()
    form = await ann.press(shown, "Fix moves")
    assert read_moves(form.filled_in) == [BAD_MOVE, *moves[2:]]

    fixed = await ann.submit(form, typed(moves[2:]))
    assert fixed.board == Game.replay(board.board, moves).board
    assert (await ann.press(fixed, "Type moves")).filled_in == ""


async def test_unreadable_text_plays_nothing_says_where_and_is_kept(ann):
    board = await ann.open_daily()
    text = typed(good_moves(board.board, 2)) + "\n**@everyone"
    for shown in await ann.type_moves(board, text), await ann.slash("moves", moves=text):
        assert (shown.score, shown.pings) == (0, [])
        assert "Line 2: “**@everyone”" in shown
    assert (await ann.press(shown, "Fix moves")).filled_in == text


async def test_the_longest_text_is_answered_and_offered_again(ann):
    await ann.open_daily()
    for text in "_" * MOST_CHARACTERS, "a1a1" * (MOST_CHARACTERS // 4), " ", "\u200b":
        shown = await ann.slash("moves", moves=text)
        assert "❌" in shown
        assert shown.score == 0
        assert 0 < len((await ann.press(shown, "Fix moves")).filled_in) <= MOST_CHARACTERS


async def test_moves_typed_past_the_end_of_the_game_leave_it_finished(ann):
    board = await ann.open_daily()
    game = play_greedy(board.board)
    shown = await ann.type_moves(board, typed([*game.moves, BAD_MOVE]))
    assert shown.score == game.score
    assert "No move is left" in shown
    assert "Fix moves" not in shown.buttons


async def test_a_form_sent_after_midnight_is_told_that_its_day_closed(world, ann):
    world.clock.set("2026-12-25 23:59")
    board = await ann.play(await ann.open_daily(), 2)
    form = await ann.press(board, "Type moves")
    world.clock.set("2026-12-26 00:01")

    shown = await ann.submit(form, typed(good_moves(board.board, 2)))
    assert f"Daily #1 has closed, with your score at {board.score}" in shown
    assert shown.board == board.board
    today = await ann.press(shown, "Today's board")
    assert "Daily #2" in today
    assert today.score == 0


async def test_a_form_sent_after_a_restart_plays(world, ann):
    board = await ann.open_daily()
    form = await ann.press(board, "Type moves")
    await world.restart()
    shown = await ann.submit(form, typed(good_moves(board.board, 2)))
    assert shown.board == Game.replay(board.board, good_moves(board.board, 2)).board
    assert shown.id == board.id
    assert ann.private() == [shown]


async def test_finish_asks_first_and_then_ends_the_game_for_good(ann):
    board = await ann.play(await ann.open_daily(), 2)
    asked = await ann.press(board, "Finish")
    assert "Finish now?" in asked
    board = await ann.play(await ann.press(asked, "Keep playing"), 1)
    assert "still playing" in (await ann.slash("leaderboard")).rows[0][2]

    form = await ann.press(board, "Type moves")
    done = await ann.finish(board)
    assert (done.id, done.score) == (board.id, board.score)
    assert "Rank 1 of 1" in done
    assert "still playing" not in await ann.slash("leaderboard")

    more = typed(good_moves(board.board, 1))
    for refused in await ann.submit(form, more), await ann.slash("moves", moves=more):
        assert "Nothing was played" in refused
        assert refused.score == board.score
