from engine import Game, generate, rate
from tests.chat.seen import good_moves


def assert_rates(shown, board):
    rating = rate(board)
    assert "★" * rating.stars + "☆" * (5 - rating.stars) in shown
    assert f"Sum: {board.total}" in shown
    assert "of boards are easier" in shown
    assert f"9s {str(board).count('9')}" in shown
    assert f"Greedy score: {rating.greedy}" in shown


async def test_todays_board_and_an_earlier_one(world, ann):
    first = (await ann.slash("daily")).board
    assert_rates(await ann.slash("rate"), first)
    world.clock.advance(days=1)
    assert_rates(await ann.slash("rate"), (await world.today()).deal.board)
    for day in "yesterday", "2026-12-25", "#1":
        assert_rates(await ann.slash("rate", day=day), first)


async def test_a_seed_and_pasted_digits(ann):
    board = generate("pie")
    assert_rates(await ann.slash("rate", seed="pie"), board)
    # Discord turns the line breaks in an option into spaces.
    for between_rows in "", " ", "\n":
        digits = between_rows.join(str(board).split())
        assert_rates(await ann.slash("rate", digits=digits), board)


async def test_a_partly_played_board_gets_no_stars(ann):
    start = generate("pie")
    board = Game.replay(start, good_moves(start, 3)).board
    assert "No stars" in await ann.slash("rate", digits=str(board))


async def test_what_is_not_one_board_is_refused_with_the_cause(ann):
    for digits, cause in {
        "5" * 160: "160 cells",
        "5" * 169 + "0": "not '0'",
        "`" * 4000: "not '`'",
        f"{'5' * 170}\n{'4' * 170}": "2 boards",
        " ": "no board",
    }.items():
        shown = await ann.slash("rate", digits=digits)
        assert cause in shown
        assert "Difficulty" not in shown
    assert "only one of" in await ann.slash("rate", day="today", seed="pie")


async def test_days_are_suggested_newest_first_and_can_be_searched(world, ann):
    for _ in range(30):
        world.clock.advance(days=1)
        await world.today()

    for command in "rate", "leaderboard", "practice":
        suggested = await ann.suggestions(command, "day", "")
        assert len(suggested) == 25
        assert list(suggested.values()) == sorted(suggested.values(), reverse=True)
        (value,) = (await ann.suggestions(command, "day", "27 DEC")).values()
        assert value == "2026-12-27"
    assert "Daily #2 " in await ann.slash("rate", day=value)
    assert await ann.suggestions("rate", "day", "%") == {}
