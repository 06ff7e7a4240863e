"""The sprint as Discord shows it. Starting it is the page's work, so the rules do that here."""

import pytest

from bot.features.sprint import rules as sprint_rules
from bot.play.outages import rules as outage_rules
from testkit.support import play_sprint, settle
from tests.discord.seen import good_moves


@pytest.fixture(autouse=True)
def with_a_page(world):
    world.app.has_sprint = True


async def test_no_message_or_button_shows_the_board_or_starts_the_clock(world, ann, bob):
    played = await play_sprint(world.app, world.clock, bob.player, 3)
    post = await ann.slash("daily")
    assert "Sprint #1" in post
    assert post.board != played.game.start
    way_in = await ann.press(post, "Sprint")
    assert way_in.private
    assert "1 has played it" in way_in

    shown = [way_in, await ann.slash("sprint"), await ann.press_key("start-sprint")]
    for name in ("rate", "practice", "review", "replay", "leaderboard"):
        shown.append(await ann.slash(name, game="sprint", day="today"))
    shown.append(await ann.slash("replay", game="sprint", day="today", of="winner"))
    for key in ("game", "pace", "form", "review", "share"):
        shown.append(await ann.press_key(f"{key}:{played.record.id}"))
    for message in shown:
        assert message.pictures == []
        assert "```" not in message.text
        assert played.record.deal.seed not in message.text
    assert (await sprint_rules.status(world.app, ann.player)).view is None


async def test_moves_by_command_and_then_the_result(world, ann, bob):
    await play_sprint(world.app, world.clock, ann.player, 1)
    world.clock.advance(days=1)
    ghost = await play_sprint(world.app, world.clock, bob.player, 30)
    await sprint_rules.start(world.app, ann.player)
    board = await ann.slash("sprint")
    for move in good_moves(board.board, 5):
        board = await ann.move(move)
    assert "Sprint #2" in board

    world.clock.advance(seconds=121)
    result = await ann.slash("sprint")
    assert f"Time is up · Final score {board.score} · Rank 2 of 2" in result
    assert "A personal best!" in result
    assert f"Bob {ghost.record.score}" in result
    assert f"{board.score} after 120 seconds" in result.pictures[0].alt_text
    assert f"Best in 120 seconds {board.score}" in await ann.slash("stats")


async def test_the_way_in_says_how_the_last_one_moved_the_players_skill(world, ann):
    assert "Last time" not in await ann.slash("sprint")
    score = (await play_sprint(world.app, world.clock, ann.player, 3)).record.score
    world.clock.advance(days=1)
    await settle(world.app)
    way_in = await ann.slash("sprint")
    assert f"Last time, in Sprint #1: {score} · Rank 1 of 1" in way_in
    assert "Speed skill" in way_in
    assert "your first game" in way_in


@pytest.mark.parametrize("period", ["day", "week", "month", "all"])
async def test_it_has_leaderboards_of_its_own(world, ann, bob, period):
    score = (await play_sprint(world.app, world.clock, ann.player, 3)).record.score
    await bob.play(await bob.open_daily(), 2)
    table = await bob.slash("leaderboard", game="sprint", period=period)
    assert "Sprint" in table
    assert [(apples, rest[:3]) for _, apples, rest in table.rows] == [(score, "Ann")]
    assert "best known" not in table.plain
    assert "Ann" not in await bob.slash("leaderboard", period=period)


async def test_a_player_is_told_of_an_outage(world, ann):
    began = world.app.now()
    await play_sprint(world.app, world.clock, ann.player, 3)
    await outage_rules.report_outage(world.app, began)
    assert "Your score stands, but the game is in no skill, mean" in await ann.slash("sprint")


async def test_an_admin_can_turn_it_off(world, ann, admin):
    assert "Sprint: on" in await admin.slash("setup")
    assert "Sprint: off" in await admin.slash("setup", sprint=False)
    assert "Sprint" not in await ann.slash("daily")
    assert "turned the sprint off" in await ann.slash("sprint")


async def test_it_is_not_offered_without_the_page(world, ann, admin):
    await world.restart()
    assert "Sprint" not in await ann.slash("daily")
    assert "has not turned that page on" in await ann.slash("sprint")
    assert "Sprint: not offered" in await admin.slash("setup")


async def test_the_choice_about_ghosts_outlasts_other_settings(ann):
    assert "sprints: on" in await ann.slash("settings")
    assert "sprints: off" in await ann.slash("settings", ghost=False)
    assert "sprints: off" in await ann.slash("settings", portrait=True)
