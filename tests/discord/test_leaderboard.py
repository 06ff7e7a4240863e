import csv
import io
import re

from testkit.support import play_daily
from tests.discord.scenes import crowd


async def test_equal_scores_share_a_rank_in_a_stable_order(world, ann):
    await crowd(world, [118, 120, 120])
    shown = await ann.slash("leaderboard")
    assert shown.rows == [(1, 120, "player 2"), (1, 120, "player 3"), (3, 118, "player 1")]
    assert "★★★★★" in shown
    await world.restart()
    assert (await ann.slash("leaderboard")).rows == shown.rows


async def test_looking_at_the_board_is_not_playing(ann):
    await ann.open_daily()
    shown = await ann.slash("leaderboard")
    assert shown.rows == []
    assert "Nobody has played yet" in shown


async def test_an_unfinished_game_is_marked_until_it_counts_as_it_stands(world, ann, bob):
    await play_daily(world.app, bob.player)
    score = (await ann.play(await ann.open_daily(), 2)).score
    leader, own = (await ann.slash("leaderboard")).rows
    assert ("still playing" in leader[2], "still playing" in own[2]) == (False, True)

    world.clock.advance(days=1)
    for day in "yesterday", "2026-12-25", "#1":
        shown = await ann.slash("leaderboard", day=day)
        assert shown.rows[1][:2] == (2, score)
        assert "still playing" not in shown
    assert "There was no Daily here" in await ann.slash("leaderboard", day="2026-12-24")


async def test_an_old_posts_button_shows_its_own_day(world, ann):
    post = await ann.slash("daily")
    await crowd(world, [70])
    world.clock.advance(days=1)
    await crowd(world, [90])
    shown = await ann.press(post, "Leaderboard")
    assert (shown.private, shown.rows) == (True, [(1, 70, "player 1")])


async def test_a_member_who_left_keeps_their_place_under_their_last_name(world, ann, bob):
    board = await bob.play(await bob.open_daily(), 1)
    world.env.backend.edit_member(world.guild.id, bob.user.id, {"nick": "Robert"})
    await bob.play(board)
    world.guild.remove_member(bob.actor)
    world.clock.advance(days=1)
    await world.restart()

    assert "Robert" in (await ann.slash("leaderboard", day="yesterday")).rows[0][2]
    assert "Robert" in (await ann.slash("leaderboard", period="all")).rows[0][2]
    assert "Robert" in await ann.slash("daily")


async def test_every_page_of_500_long_names_fits_and_shows_the_callers_row(world, ann):
    score = (await ann.play(await ann.open_daily(), 5)).score
    await crowd(world, [score + 1] * 411 + [score - 1] * 88, name=lambda _: "_" * 32)

    pages = [await ann.slash("leaderboard")]
    while "Next" in pages[-1].buttons:
        pages.append(await ann.press(pages[-1], "Next"))
    twins = [row[2] for page in pages for row in page.rows if row[2].startswith("_" * 27)]
    assert len(twins) == len(set(twins)) == 499
    for page in pages:
        assert [row[:2] for row in page.rows if "Ann" in row[2]] == [(412, score)]


async def test_5000_players_in_every_period(world, ann):
    await crowd(world, [20 + number % 150 for number in range(4999)], name=lambda _: "*" * 32)
    score = (await ann.play(await ann.open_daily(), 1)).score
    world.clock.advance(days=1)
    assert "more" in await ann.slash("daily")

    for period in "day", "week", "month", "all":
        first = await ann.slash("leaderboard", period=period, day="yesterday")
        assert "5,000 players" in first
        assert (first.rows[0][:2], first.rows[-1][:2]) == ((1, 169), (5000, score))
        own = await ann.press(first, "My page")
        assert "page 500 of 500" in own
        assert "Next" not in own.buttons
        assert "page 499 of 500" in await ann.press(own, "Previous")
    assert "page 500 of" in await ann.slash("leaderboard", period="all", page=2**53 - 1)


async def test_each_reader_turns_pages_in_private(world, ann, bob):
    await crowd(world, range(100, 125))
    score = (await bob.play(await bob.open_daily(), 1)).score
    public = await ann.slash("leaderboard")
    second = await bob.press(public, "Next")
    assert second.private
    assert (second.rows[0][0], second.rows[-1][:2]) == (11, (26, score))
    assert (await bob.press(second, "Next")).id == second.id
    assert world.latest(public) == public


async def test_week_month_and_all_time_add_up_apples_days_and_wins(world, ann):
    for day, scores in {
        "2026-12-27": [100, 90],
        "2026-12-28": [80, 80],
        "2027-01-01": [10, 60],
        "2027-01-02": [5],
    }.items():
        world.clock.set(f"{day} 12:00")
        await crowd(world, scores)

    week = await ann.press(await ann.slash("leaderboard"), "Week")
    assert week.rows == [
        (1, 140, "player 2 · 2 days · 2 wins"),
        (2, 95, "player 1 · 3 days · 1 win"),
    ]
    month = await ann.press(week, "Month")
    assert month.rows == [
        (1, 60, "player 2 · 1 day · 1 win"),
        (2, 15, "player 1 · 2 days · 0 wins"),
    ]
    ever = await ann.press(month, "All time")
    assert ever.rows == [
        (1, 230, "player 2 · 3 days · 2 wins"),
        (2, 195, "player 1 · 4 days · 2 wins"),
    ]
    for shown, boards in (week, 3), (month, 2), (ever, 4):
        assert f"on {boards} boards" in shown
        assert re.search(r"Mean difficulty [0-5]\.\d ★", shown.text)
    december = await ann.slash("leaderboard", period="month", day="2026-12-27")
    assert [row[1] for row in december.rows] == [180, 170]


async def test_a_leaderboard_as_csv_keeps_its_cells_as_text(world, admin):
    names = ["=1+1", "@SUM(A1)", "+1", "-1", "\tx", "1/2", 'Ann, "A"\nB', "사과"]
    await crowd(world, [120, 120, *range(60, 54, -1)], name=lambda number: names[number - 1])
    for period, last_columns in (("day", ["finished"]), ("all", ["days", "wins"])):
        [(data, _)] = (await admin.slash("export", period=period)).pictures
        header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
        assert header == ["rank", "user_id", "name", "apples", *last_columns]
        assert [row[0] for row in rows[:3]] == ["1", "1", "3"]
        assert [row[2] for row in rows] == [f"'{name}" for name in names[:6]] + names[6:]
        assert rows[0][1] == "'1"
