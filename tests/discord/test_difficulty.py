import re

import pytest

from bot.core.workers.pool import JobClass
from bot.play.boards.text import star_row
from engine import Game, generate, rate
from testkit import screenshots
from testkit.support import SECRET, daily_seed
from tests.discord.seen import good_moves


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


async def test_what_is_not_a_board_is_refused_with_the_cause(ann):
    for digits, cause in {
        "5" * 160: "160 cells",
        " ".join(["5" * 10] * 17): "17",
        "`" * 4000: "no board",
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


@pytest.fixture
async def files_worker(world):
    """Started outside simcord, which cannot see another process at work."""
    await world.app.job_runner.run(JobClass.READING, 1, int)


async def test_a_file_of_one_board_or_of_many(ann, files_worker):
    board = generate("pie")
    saved = "\r\n".join(";".join(row) for row in str(board).split()).encode("utf-16")
    assert_rates(await ann.slash("rate", file=("board.csv", saved)), board)

    many = [generate(str(seed)) for seed in range(12)]
    shown = await ann.slash("rate", file=("boards.txt", "\n".join(b.line for b in many).encode()))
    assert "12 boards" in shown
    assert re.findall(r"sum (\d+)", shown.plain) == [str(each.total) for each in many[:10]]


async def test_a_screenshot_is_shown_as_it_was_read_or_refused_with_the_cells(ann, files_worker):
    board = generate("pie")
    shown = await ann.slash(
        "rate", file=("shot", screenshots.saved(screenshots.draw(board), "WEBP"))
    )
    assert_rates(shown, board)
    assert shown.board == board

    covered = screenshots.covered(screenshots.draw(board), (3, 3), (3, 4), (20, 20, 20))
    refused = await ann.slash("rate", file=("shot.png", screenshots.saved(covered)))
    assert "? ?" in refused
    assert "Difficulty" not in refused

    [ours] = (await ann.slash("daily")).pictures
    assert "Difficulty" not in await ann.slash("rate", file=("board.png", ours.png))


async def test_a_file_past_its_limit_is_refused(ann):
    assert "is 10 MB" in await ann.slash("rate", file=("big.png", bytes(10_000_001)))
    assert "is 0.5 MB" in await ann.slash("rate", file=("big.txt", b"5" * 500_001))


async def test_only_rate_says_when_a_board_plays_unlike_its_stars(world, ann):
    def rating():
        return rate(generate(daily_seed(SECRET, world.guild.id, world.clock().date())))

    while rating().plays_like is None:
        world.clock.advance(days=1)
    post = await ann.slash("daily")
    assert star_row(rating().stars) in post
    assert post.text.count("★") + post.text.count("☆") == 5
    surprise = f"Plays like: {star_row(rating().plays_like)}"
    assert surprise in await ann.slash("rate")
