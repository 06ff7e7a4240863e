from bot.game.dealing import daily_seed
from engine import generate
from tests.support import SECRET, utc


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
