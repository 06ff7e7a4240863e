"""`/settings`."""

from tests.discord.scenes import BAD_MOVE, running_race
from tests.discord.seen import good_moves
from tests.render.looking import opened


async def test_a_whole_game_on_the_text_board(ann, bob):
    picture = await ann.open_daily()
    assert "Text board: on" in await ann.slash("settings", text_board=True)
    board = await ann.play(picture, 1)
    assert (board.id, board.pictures) == (picture.id, [])
    assert "A B C D E F G H I J K L M N O P Q" in board
    assert (await ann.move(BAD_MOVE)).board == board.board

    done = await ann.play(await ann.move(good_moves(board.board)[0]))
    assert "No move is left" in done
    assert done.pictures == []
    assert (await bob.open_daily()).pictures
    await ann.slash("settings", text_board=False)
    assert (await ann.slash("daily")).pictures


async def test_settings_follow_the_player_everywhere_and_last(world, ann):
    await ann.in_dms().slash("settings", text_board=True)
    await ann.slash("settings", portrait=True)
    await world.restart()
    assert "Text board: on\nPortrait picture: on" in await ann.slash("settings")
    race = await running_race(world, ann)
    board = await ann.press(race, "Play")
    assert (board.pictures, board.board) == ([], race.board)
    assert (await ann.in_dms().slash("practice")).pictures == []


async def test_the_longest_text_board_message_fits(ann):
    await ann.slash("settings", text_board=True)
    await ann.slash("practice", seed="_" * 100)
    shown = await ann.slash("moves", moves="_" * 4000)
    assert "Nothing was played" in shown
    assert shown.board.total


async def test_portrait_turns_only_the_players_own_picture_and_keeps_cell_names(ann):
    await ann.slash("settings", portrait=True)
    post = await ann.slash("daily")
    board = await ann.move(good_moves(post.board)[0])
    assert board.score > 0
    wide, tall = (opened(shown.pictures[0].png) for shown in (post, board))
    assert wide.width > wide.height
    assert tall.width < tall.height
