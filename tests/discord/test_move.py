"""`/move`, and which game it lands on."""

from engine import Game, Move, play_greedy
from tests.discord.scenes import BAD_MOVE, crowd
from tests.discord.seen import good_moves


async def test_a_move_privately_shows_the_new_board_and_score(world, ann):
    start = (await world.today()).deal.board
    moves = good_moves(start, 2)
    await ann.move(moves[0])
    r1, c1, r2, c2 = moves[1]
    shown = await ann.move(Move(r2, c2, r1, c1))

    game = Game.replay(start, moves)
    assert (shown.private, shown.board, shown.score) == (True, game.board, game.score)
    assert "Daily #1" in shown
    assert "Last move" in shown.pictures[0].alt_text


async def test_a_refused_move_says_why_and_costs_nothing(ann):
    board = await ann.open_daily()
    move = good_moves(board.board)[0]
    board = await ann.move(move)
    one, other = board.board.cells[9, :2]
    assert one + other != 10

    for refused, reason in {
        Move(10, 1, 10, 2): f"That adds up to {one + other} ({one} + {other})",
        Move(1, 1, 1, 18): "Column 18 is off the board (1–17)",
        Move(0, 1, 1, 1): "Row 0 is off the board (1–10)",
        Move(1, -3, 1, 1): "Column -3 is off the board",
        Move(2**53 - 1, 1, 1, 1): f"Row {2**53 - 1:,} is off the board",
        move: "Those apples are gone",
        BAD_MOVE: "adds up to",
    }.items():
        shown = await ann.move(refused)
        assert reason in shown
        assert (shown.board, shown.score) == (board.board, board.score)


async def test_only_the_newest_private_board_stays(ann, bob):
    board, bobs = await ann.open_daily(), await bob.open_daily()
    board = await ann.play(board, 1)
    for move in good_moves(board.board, 2):
        board = await ann.move(move)
        assert ann.private() == [board]
    assert bob.private() == [bobs]


async def test_the_last_move_gives_the_score_the_rank_and_the_greedy_score(world, ann):
    await crowd(world, [160, 10])
    board = await ann.open_daily()
    game = play_greedy(board.board)
    await ann.play(board, len(game.moves) - 1)

    shown = await ann.move(game.moves[-1])
    assert "No move is left" in shown
    assert shown.score == game.score
    assert "Rank 2 of 3" in shown
    assert "greedy" not in shown
    assert "Type moves" not in shown.buttons

    again = await ann.move(BAD_MOVE)
    assert "Nothing was played" in again
    assert again.score == (await ann.slash("daily")).score == game.score


async def test_a_move_that_arrives_after_midnight_is_told_that_its_day_closed(world, ann):
    world.clock.set("2026-12-25 23:59")
    before = await ann.play(await ann.open_daily(), 2)
    world.clock.set("2026-12-26 00:01")
    today = (await world.today()).deal.board
    move = good_moves(today)[0]

    shown = await ann.move(move)
    assert f"Daily #1 has closed, with your score at {before.score}" in shown
    assert (shown.board, shown.score) == (today, 0)
    assert (await ann.slash("leaderboard", day="yesterday")).rows[0][1] == before.score
    assert (await ann.move(move)).score > 0


async def test_after_a_game_played_to_its_end_the_next_days_move_plays(world, ann):
    await ann.play(await ann.open_daily())
    world.clock.advance(days=1)
    shown = await ann.move(good_moves((await world.today()).deal.board)[0])
    assert "Daily #2" in shown
    assert shown.score > 0


async def test_a_move_goes_to_the_game_opened_last_and_names_it(ann):
    daily = await ann.open_daily()
    practice = await ann.slash("practice", seed="pie")
    shown = await ann.move(good_moves(practice.board)[0])
    assert "Practice" in shown
    assert shown.score > 0

    assert (await ann.slash("daily")).score == 0
    shown = await ann.move(good_moves(daily.board)[0])
    assert "Daily #1" in shown
    assert shown.score > 0


async def test_a_move_meant_for_an_old_practice_never_lands_on_the_daily(world, ann):
    await ann.slash("practice", seed="pie")
    world.clock.advance(days=1)
    shown = await ann.move(good_moves((await world.today()).deal.board)[0])
    assert "Nothing was played" in shown
    assert "Daily #" in shown
    assert shown.score == 0


async def test_a_move_meant_for_a_finished_practice_never_lands_on_the_daily(world, ann):
    await ann.finish(await ann.slash("practice", seed="pie"))
    shown = await ann.move(good_moves((await world.today()).deal.board)[0])
    assert "Nothing was played" in shown
    assert "Daily #" in shown
    assert shown.score == 0
