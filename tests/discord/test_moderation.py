"""`/audit`, and striking a score."""

import re

from bot.features.operations import store as check_store
from bot.features.privacy import rules as privacy_rules
from bot.play.boards import store as board_store
from bot.play.games.moves import play_moves
from testkit.support import open_daily, play_daily, settle, solve_boards
from tests.discord.scenes import later, running_race


async def share_daily(world, person):
    """With the button of a message from before the admin acted."""
    view = await open_daily(world.app, person.player)
    return await person.press_key(f"share:{view.record.id}")


async def test_a_pasted_game_shows_and_striking_it_moves_ranks_wins_and_streaks(
    world, admin, ann, bob
):
    for _ in range(2):
        world.clock.advance(days=1)
        pasted = await play_daily(world.app, ann.player)
        honest = await play_daily(world.app, bob.player, 5)
    world.clock.advance(days=1)
    before = (await admin.slash("leaderboard", period="all")).rows

    audit = await admin.slash("audit", member=ann.actor, day="yesterday")
    assert f"at most {len(pasted.game.moves)} at once" in audit
    assert not re.search(r"[A-Q]\d+-[A-Q]\d+", audit.text)
    struck = await admin.press(audit, "Strike")
    assert (struck.id, struck.private) == (audit.id, True)

    assert [row[:2] for row in (await ann.slash("leaderboard", day="yesterday")).rows] == [
        (1, honest.record.score)
    ]
    assert "Current streak 0 · best streak 1" in await ann.slash("stats")
    assert "wins 1" in await bob.slash("stats")
    assert await check_store.servers_with_wrong_totals(world.app.read().db) == []

    await admin.press(struck, "Restore")
    assert (await admin.slash("leaderboard", period="all")).rows == before
    assert "Current streak 2" in await ann.slash("stats")
    assert "wins 0" in await bob.slash("stats")


async def test_a_struck_player_is_told_and_gets_no_new_attempt(world, admin, ann):
    board = await ann.play(await ann.open_daily(), 2)
    world.clock.advance(seconds=75)
    board = await ann.play(board, 1)
    audit = await admin.slash("audit", member=ann.actor)
    assert "+0:00:00 ×2 · +0:01:15 ×1" in audit
    await admin.press(audit, "Strike")
    again = await ann.slash("daily")
    assert "struck" in again
    assert again.score == board.score
    assert "Share" not in (await ann.finish(again)).buttons
    assert "cannot be shared" in await share_daily(world, ann)
    world.clock.advance(days=1)
    assert (await ann.slash("leaderboard", period="all")).rows == []


async def test_a_race_score_can_be_struck(world, admin, ann):
    race = await running_race(world, ann, admin)
    await ann.play(await ann.press(race, "Play"), 3)
    await admin.press(await admin.slash("audit", member=ann.actor, race=1), "Strike")
    assert [row[:2] for row in (await later(world, race)).rows] == [(1, 0)]


async def test_only_this_servers_managers_may(world, admin, ann):
    await play_daily(world.app, ann.player, 1)
    strike = (await admin.slash("audit", member=ann.actor)).buttons["Strike"]["custom_id"]
    stranger = world.member("Eve", manages_server=True, channel=world.another_server())
    assert "Manage Server" in await ann.press_key(strike)
    assert "no longer here" in await stranger.press_key(strike)
    assert len((await ann.slash("leaderboard")).rows) == 1
    assert "no game" in await admin.slash("audit", member=admin.actor)


async def play_as_the_solver(world, person):
    """A move every 20 seconds, so that nothing about the timing stands out."""
    view = await open_daily(world.app, person.player)
    await solve_boards(world.app)
    for move in await board_store.best_line(world.app.read().db, view.record.deal):
        world.clock.advance(seconds=20)
        await play_moves(world.app, person.player, [move], view.record.id)


async def test_a_solver_user_is_noted_for_admins_alone_and_can_be_unranked(world, admin, ann, bob):
    world.app.job_runner.best_known_seconds = 0.05
    assert "Nothing stands out" in await admin.slash("audit")
    for played in range(4):
        assert ("Fair play" in await admin.slash("setup")) == (played >= 3)
        await play_as_the_solver(world, ann)
        await play_daily(world.app, bob.player)
        world.clock.advance(days=1)
    await settle(world.app)
    before = await bob.slash("leaderboard", period="all")
    assert [row[0] for row in before.rows] == [1, 2]

    settings, notes = await admin.slash("setup"), await admin.slash("audit")
    for shown in settings, notes:
        assert "4 of their last 4 dailies: 100% of best known or more" in shown
        assert shown.private
        assert "Bob" not in shown
    games = await admin.press(notes, "Ann")
    assert games.text.count("Daily #") == 4
    unranked = await admin.press(games, "Unrank")
    assert "Unranked" in unranked

    table = await ann.slash("leaderboard", period="all")
    assert "4 wins" in table
    assert "Ann" not in table
    assert "Ann" not in await bob.slash("daily")
    board = await ann.play(await ann.open_daily())
    assert "unranked you" in board
    assert "Share" not in board.buttons
    assert "cannot be shared" in await share_daily(world, ann)
    assert (await bob.slash("leaderboard")).rows == []
    own_stats = await ann.slash("stats")
    assert "unranked you" in own_stats
    assert "Current streak 5" in own_stats
    assert "wins 0" in own_stats
    assert "nranked" not in await bob.slash("stats", member=ann.actor)
    assert not any("nranked" in each or "Fair play" in each for each in world.public())
    assert "Unranked: Ann" in await admin.slash("audit")

    assert "count again" in await admin.press(unranked, "Bring back")
    assert "brought you back" in await ann.slash("daily")
    assert "5 days · 4 wins" in await bob.slash("leaderboard", period="all")
    assert await check_store.servers_with_wrong_totals(world.app.read().db) == []


async def test_erasing_ones_data_does_not_lift_an_unranking(world, admin, ann):
    await play_daily(world.app, ann.player, 3)
    unrank = (await admin.slash("audit", member=ann.actor)).buttons["Unrank"]["custom_id"]
    assert "Manage Server" in await ann.press_key(unrank)
    stranger = world.member("Eve", manages_server=True, channel=world.another_server())
    assert "no games in this server" in await stranger.press_key(unrank)
    await admin.press_key(unrank)
    await privacy_rules.erase(world.app, ann.user.id)
    assert f"Unranked: {ann.user.id}" in await admin.slash("audit")
    world.clock.advance(days=1)
    assert "unranked you" in await ann.open_daily()

    await privacy_rules.erase(world.app, ann.user.id)
    await admin.press(await admin.slash("audit", member=ann.actor), "Bring back")
    assert (await privacy_rules.export(world.app, ann.user.id))["unrankings"] == []


async def test_a_members_games_have_pages_and_a_day_needs_a_member(world, admin, ann):
    for _ in range(9):
        await play_daily(world.app, ann.player, 2)
        world.clock.advance(days=1)
    latest = await admin.slash("audit", member=ann.actor)
    assert "Daily #9 " in latest
    assert "Daily #1 " in await admin.press(latest, "Earlier")
    assert "Name the member" in await admin.slash("audit", day="yesterday")
