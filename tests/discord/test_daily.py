import re

from bot.screens import router
from engine import generate
from testkit.support import SECRET, daily_seed, utc
from tests.discord.scenes import crowd


async def test_the_days_first_daily_is_public_and_later_ones_are_private(world, ann, bob):
    post = await ann.slash("daily")
    own = await bob.slash("daily")

    assert (post.private, own.private) == (False, True)
    assert {"Play", "Leaderboard"} <= post.buttons.keys()
    seed = daily_seed(SECRET, world.guild.id, world.clock().date())
    assert post.board == own.board == generate(seed)
    stars = (await world.today()).deal.stars
    for shown in post, own:
        assert "Daily #1" in shown
        assert "Fri 25 Dec 2026" in shown
        assert "★" * stars + "☆" * (5 - stars) in shown
        assert f"<t:{utc('2026-12-26 00:00').timestamp():.0f}:" in shown
        assert shown.pictures[0].png.startswith(b"\x89PNG")


async def test_the_board_is_posted_once_a_day_across_a_restart(world, ann, bob):
    await ann.slash("daily")
    world.clock.advance(hours=1)
    await world.restart()
    await bob.slash("daily")
    await ann.slash("daily")
    assert len(world.public()) == 1

    world.clock.advance(days=1)
    await bob.slash("daily")
    first, second = world.public()
    assert "Daily #2" in second
    assert first.board != second.board


async def test_each_server_has_its_own_board_and_leaderboard(world, ann):
    abroad = world.member("Ann", user=ann.user, channel=world.another_server())
    here, there = await ann.open_daily(), await abroad.open_daily()
    assert here.board != there.board

    await ann.play(here, 3)
    assert (await abroad.open_daily()).score == 0
    assert (await abroad.slash("leaderboard")).rows == []


async def test_play_opens_a_private_game_and_leaves_the_post_alone(world, ann, bob):
    post = await ann.slash("daily")
    played = await ann.play(await ann.press(post, "Play"), 3)
    bobs = await bob.press(post, "Play")

    assert played.private
    assert (bobs.private, bobs.score, bobs.board) == (True, 0, post.board)
    assert world.public() == [post]
    assert (await ann.press(post, "Play")).board == played.board


async def test_play_on_yesterdays_post_says_so_and_opens_today(world, ann):
    post = await ann.slash("daily")
    world.clock.advance(days=1)
    shown = await ann.press(post, "Play")
    assert "Daily #1 has closed" in shown
    assert shown.board == (await world.today()).deal.board


async def test_the_post_carries_yesterdays_results_and_the_servers_streak(world, ann):
    await crowd(world, [50])
    world.clock.advance(days=1)
    await crowd(world, [120, 120, 118, 117])
    world.clock.advance(days=1)

    post = await ann.slash("daily")
    assert "🥇 120 player 1 and player 2" in post
    assert "🥉 118 player 3" in post
    assert "#4 117 player 4" in post
    assert "streak: 2 days" in post


async def test_after_a_day_that_nobody_opened_the_day_before_is_recapped(world, ann):
    await crowd(world, [50])
    world.clock.advance(days=2)
    post = await ann.slash("daily")
    assert "Daily #3" in post
    assert "Fri 25 Dec 2026" in post
    assert "player 1" in post
    assert "streak" not in post


async def test_help_names_every_command_and_shows_a_move(ann):
    shown = await ann.slash("help")
    assert shown.private
    assert "= 10" in shown.pictures[0].alt_text
    assert "add up to 10" in shown
    listed = await ann.press(shown, "All commands")
    assert set(re.findall(r"/(\w+)", listed.text)) == set(router.COMMANDS) - {"help"}
