"""The lines that nobody asked for, and the news for a player who was passed."""

import asyncio

import pytest

from bot.discord.announcements import announce
from bot.features.announcements import overtaking, text
from bot.features.announcements import rules as announcement_rules
from bot.features.moderation import rules as moderation_rules
from bot.features.privacy import rules as privacy_rules
from bot.play.games.active_game import open_scheduled
from bot.play.games.moves import finish_game, play_moves
from bot.play.kinds import Kind
from tests.discord.scenes import later, running_race
from tests.discord.seen import good_moves


@pytest.fixture(autouse=True)
async def game_channel(world, admin):
    await admin.slash("setup", channel=world.channel)


async def play(world, person, moves, kind=Kind.DAILY, *, finish=True):
    world.clock.advance(seconds=1)
    view = await open_scheduled(world.app, person.player, kind, start=True)
    line = good_moves(view.game.board, moves)
    view = (await play_moves(world.app, person.player, line, view.record.id)).view
    if finish:
        await finish_game(world.app, person.player, view.record.id)
    return view.record


async def lines(world):
    await world.wait(5)
    return [each for each in world.public() if each.text[0] in "👑🏆"]


async def test_a_lead_is_told_once_it_is_finished_and_taken_from_somebody(world, ann, bob, admin):
    await play(world, ann, 2)
    await play(world, admin, 2)
    game = await play(world, bob, 3, finish=False)
    assert await lines(world) == []
    await finish_game(world.app, bob.player, game.id)
    (line,) = await lines(world)
    assert line.plain == f"👑 Bob takes the lead in Daily #1 with {game.score}, passing Ann."
    assert line.pings == []
    assert "Daily #1" in await world.member("Cy").press(line, "Play")
    await world.restart()
    assert await lines(world) == [line]


async def test_a_sprint_that_runs_out_of_time_takes_the_lead(world, ann, bob):
    await play(world, ann, 1, Kind.SPRINT)
    await play(world, bob, 2, Kind.SPRINT, finish=False)
    world.clock.advance(seconds=122)
    (line,) = await lines(world)
    assert "Bob takes the lead in Sprint #1" in line


async def test_leads_and_winners_share_five_lines_a_day(world, ann, bob):
    race = await running_race(world, ann, bob, minutes=1)
    await ann.press(race, "Play")
    await bob.play(await bob.press(race, "Play"), 1)
    await later(world, race, minutes=1)
    (winner,) = await lines(world)
    assert "Bob wins Race #1" in winner
    assert list(winner.buttons) == ["Rematch"]
    for moves in range(1, 7):
        await play(world, world.member(f"P{moves}"), moves)
        shown = await lines(world)
    assert len(shown) == 5
    await privacy_rules.erase(world.app, bob.user.id)
    assert await lines(world) == shown[1:]


async def test_changes_that_went_untold_make_one_line(world, admin):
    assert "Announcements: off" in await admin.slash("setup", announce=False)
    for moves in range(1, 5):
        await play(world, world.member(f"P{moves}"), moves)
    assert await lines(world) == []
    await admin.slash("setup", announce=True)
    (line,) = await lines(world)
    assert "P4 takes the lead" in line


async def test_a_line_is_corrected_after_an_erasure_and_a_strike(world, ann, bob):
    await play(world, ann, 1)
    game = await play(world, bob, 2)
    assert "Ann" in (await lines(world))[0]
    await privacy_rules.erase(world.app, ann.user.id)
    assert (await lines(world))[0].plain == f"👑 Bob takes the lead in Daily #1 with {game.score}."
    await moderation_rules.set_struck(world.app, world.guild.id, game.id, True)
    assert await lines(world) == []


async def test_a_correction_that_keeps_failing_holds_up_no_later_line(world, ann, bob, admin):
    await play(world, ann, 1)
    await play(world, bob, 2)
    assert len(await lines(world)) == 1
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403, times=99)
    await privacy_rules.erase(world.app, ann.user.id)
    assert "Ann" in (await lines(world))[0]
    await play(world, admin, 3)
    assert len(await lines(world)) == 2


async def test_a_line_that_goes_out_while_the_list_is_read_is_not_sent_again(
    world, ann, bob, monkeypatch
):
    sender, read = world.env.bot.sender, announcement_rules.stale
    record, has_read = announcement_rules.record_shown, asyncio.Event()

    async def record_late(*arguments):
        await has_read.wait()
        await record(*arguments)

    async def read_slowly(app):
        found = await read(app)
        has_read.set()
        await sender.wait(seconds=5)
        return found

    await play(world, ann, 1)
    await play(world, bob, 2)
    monkeypatch.setattr(announcement_rules, "record_shown", record_late)
    await announce(sender)
    monkeypatch.setattr(announcement_rules, "stale", read_slowly)
    await announce(sender)
    await sender.wait(seconds=5)
    assert len(await lines(world)) == 1


async def test_a_player_is_told_once_of_those_who_passed_them(world, ann, bob, admin):
    async def news(person):
        return [
            text.overtaken(each) for each in await overtaking.take_news(world.app, person.player)
        ]

    await play(world, admin, 5)
    own, rival = await play(world, ann, 1), await play(world, bob, 2)
    assert await news(bob) == []
    world.clock.advance(days=1)
    assert await news(ann) == [
        f"Bob passed you in Daily #1, {rival.score} to {own.score}. Your rank is now 3."
    ]
    assert await news(ann) == []
