"""Skill, as players meet it."""

import re

import pytest

from bot.play.boards import best_known
from testkit.support import play_daily, settle


@pytest.fixture(autouse=True)
async def warm_worker(app):
    """Started outside simcord, which would not wait for the solver to compile."""
    assert await best_known.of_seed(app, 0, "apple")


async def test_skill_is_a_tap_from_a_leaderboard_and_in_stats_and_results(world, ann, bob):
    empty = await ann.press(await ann.slash("leaderboard"), "Skill")
    assert "Skill appears once a daily" in empty
    assert empty.private

    games = []
    for day in range(6):
        games.append(await play_daily(world.app, ann.player, 20 + day))
        if day > 3:
            await play_daily(world.app, bob.player)
        world.clock.advance(days=1)
    await settle(world.app)

    table = await bob.press(await bob.slash("leaderboard", period="week"), "Skill")
    # Bob's is the higher, but he has played too little to be ranked.
    assert re.search(r"#1.* ±\d+ Ann\n.*#\?.* ±\d+ Bob · provisional ◀", table.text)
    assert "Week of" in await bob.press(table, "Leaderboard")
    speed = await ann.press(await ann.press(await ann.slash("leaderboard"), "Skill"), "Speed skill")
    assert "Skill appears once a sprint" in speed

    stats = await ann.slash("stats")
    assert re.search(r"Daily skill \S+ ±\d+ · [▲▼][\d.]+ in 1 game", stats.text)
    assert "provisional, 2 of 5 games" in await ann.slash("stats", member=bob.actor)

    first, before, last = [await ann.press_key(f"game:{games[n].record.id}") for n in (0, 4, 5)]
    assert "your first game · provisional" in first
    was, now = (float(re.search(r"skill \*\*([\d.]+)", each.text)[1]) for each in (before, last))
    assert f"{'▲' if now > was else '▼'}{abs(now - was):.1f} from this game" in last
    expected = int(re.search(r"expected to score (\d+) on this board", last.text)[1])
    assert (games[5].record.score > expected) == (now > was)
    assert "expected" not in first
    assert f"Daily skill {now}" in stats
    assert f"Daily skill {now}" in await ann.slash("review")
    assert "skill" not in await ann.play(await ann.open_daily())
