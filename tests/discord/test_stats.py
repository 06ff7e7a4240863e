"""`/stats` and Share."""

import re

import pytest

from testkit.support import play_daily, settle
from tests.discord.scenes import crowd


async def play_at(world, moment, person, moves=1):
    world.clock.set(moment)
    return (await play_daily(world.app, person.player, moves)).record.score


async def test_a_streak_counts_dates_and_not_hours(world, ann):
    await play_at(world, "2026-12-28 00:05", ann)
    await play_at(world, "2026-12-29 23:55", ann)
    assert "Current streak 2" in await ann.slash("stats")


async def test_a_streak_counts_the_servers_dates(world, admin):
    await admin.slash("setup", zone="seoul")
    await play_at(world, "2026-12-28 14:55", admin)
    await play_at(world, "2026-12-28 15:05", admin)
    assert "Current streak 2" in await admin.slash("stats")


async def test_a_streak_lives_until_a_day_closes_unplayed(world, ann):
    for day in 28, 29, 30:
        await play_at(world, f"2026-12-{day} 12:00", ann)
    world.clock.set("2026-12-31 23:59")
    assert "Current streak 3" in await ann.slash("stats")
    await ann.open_daily()

    world.clock.set("2027-01-01 00:00")
    shown = await ann.slash("stats")
    assert "Current streak 0" in shown
    assert "best streak 3" in shown


async def test_both_who_tie_for_first_get_the_win_and_the_recap(world, ann, bob):
    for person in ann, bob:
        score = await play_at(world, "2026-12-25 12:00", person, 3)
    assert "wins 0" in await ann.slash("stats")

    world.clock.advance(days=1)
    for person in ann, bob:
        assert "wins 1" in await person.slash("stats")
    assert f"🥇 {score} Ann and Bob" in await ann.slash("daily")


async def test_best_score_means_and_chart(world, ann):
    score = await play_at(world, "2026-12-25 12:00", ann, 10)
    await crowd(world, [100])
    await play_at(world, "2026-12-27 12:00", ann, 1)
    await settle(world.app)

    glance = await ann.slash("stats")
    assert len(glance.text.splitlines()) <= 6
    assert "Daily skill: from" in glance.pictures[0].alt_text
    shown = await ann.press(glance, "More")
    assert f"Best score {score} on Fri 25 Dec 2026" in shown
    assert f"★★★★★ {score:.1f} · group {(score + 100) / 2:.1f}" in shown
    (chart,) = shown.pictures
    assert chart.png.startswith(b"\x89PNG")
    assert f"25 Dec: {score}. 26 Dec: not played" in chart.alt_text
    assert (await ann.press(shown, "Summary")).text == glance.text


async def test_head_to_head_counts_only_closed_boards_that_both_played(world, ann, bob):
    for day, moves in enumerate([(3, 1), (3, 1), (2, 2), (1, 3), (3, 0), (0, 3), (3, 1)], 1):
        for person, count in zip((ann, bob), moves, strict=True):
            if count:
                await play_at(world, f"2027-01-0{day} 12:00", person, count)

    assert "2 won, 1 drawn, 1 lost" in await ann.slash("stats", member=bob.actor)
    assert "1 won, 1 drawn, 2 lost" in await bob.slash("stats", member=ann.actor)
    assert "drawn" not in await ann.slash("stats", member=ann.actor)


async def test_somebody_who_never_played_and_somebody_who_left(world, ann, bob):
    assert "No daily played" in await ann.slash("stats")
    score = await play_at(world, "2026-12-25 12:00", bob)
    world.guild.remove_member(bob.actor)
    assert f"Best score {score}" in await ann.all_stats(member=bob.user)


async def test_share_posts_the_result_for_everyone(world, ann):
    await play_at(world, "2026-12-24 12:00", ann)
    world.clock.advance(days=1)
    await crowd(world, [150])
    board = await ann.play(await ann.open_daily(), 3)
    assert "Share" not in board.buttons
    done = await ann.finish(board)

    card = await ann.press(done, "Share")
    assert not card.private
    assert f"Ann cleared {done.score} apples" in card
    for fact in "Daily #2", "Rank 2 of 2", "2-day streak":
        assert fact in card
        assert fact in card.pictures[0].alt_text
    assert world.latest(done) == done


async def test_head_to_head_says_when_it_has_nothing_to_count_yet(world, ann, bob):
    for person in ann, bob:
        await play_at(world, "2026-12-25 12:00", person)
    shown = await ann.slash("stats", member=bob.actor)
    assert "no closed board" in shown
    assert "0 won" not in shown


async def test_an_open_game_is_in_no_mean_until_it_ends(world, ann):
    async def share_of_best_known():
        async with world.app.transaction() as uow:
            await uow.db.run("UPDATE boards SET par = 100")
        return int(re.search(r"(\d+)% of best known", (await ann.slash("stats")).plain)[1])

    first = await play_at(world, "2026-12-25 12:00", ann, 20)
    second = await play_at(world, "2026-12-26 12:00", ann, 1)
    assert await share_of_best_known() == first
    await ann.finish(await ann.open_daily())
    assert await share_of_best_known() == pytest.approx((first + second) / 2, abs=0.5)
    third = await play_at(world, "2026-12-27 12:00", ann, 1)
    world.clock.advance(days=1)
    assert await share_of_best_known() == pytest.approx((first + second + third) / 3, abs=1)
