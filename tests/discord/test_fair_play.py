"""A cheat is noted, the event's maker is told, and a strike corrects what was said."""

import asyncio
import csv
import io
from dataclasses import replace
from datetime import timedelta

import discord
import pytest

from bot.discord.fair_play_notices import send_notices
from bot.features.announcements import rules as announcement_rules
from bot.features.fair_play import notices
from bot.features.matches import rules as match_rules
from bot.features.matches.model import CHALLENGE, EVENT
from bot.features.posts import edits as post_edits
from bot.play.boards import store as board_store
from bot.play.games.active_game import open_scheduled
from bot.play.games.moves import play_moves
from bot.play.kinds import Kind
from engine import play_greedy
from testkit.support import play_daily, settle
from tests.discord.people import Person
from tests.discord.scenes import later, running_race


@pytest.fixture
def moderator(world):
    role = world.guild.create_role("Mods", permissions=discord.Permissions(moderate_members=True))
    user = world.env.create_user("Mod")
    return Person(world, user, world.guild.add_member(user, roles=[role]), world.channel)


async def paste(world, person, view, percent=100):
    """In four parts, 25 seconds apart. The board's best known is set so that they reach this."""
    game = play_greedy(view.game.board)
    async with world.app.transaction() as uow:
        best = game.score * 100 // percent
        await board_store.set_best_known(uow.db, view.record.deal, best, game.moves, best)
    size = -(-len(game.moves) // 4)
    for first in range(0, len(game.moves), size):
        world.clock.advance(seconds=25)
        part = game.moves[first : first + size]
        await play_moves(world.app, person.player, part, view.record.id)


async def make_match(world, maker, rules=EVENT, days=2, boards=3):
    closes_at = world.app.now() + timedelta(days=days)
    async with world.app.transaction() as uow:
        draft = await match_rules.draft(uow, maker.player, rules, None)
        match = replace(draft, name="*Cup*", closes_at=closes_at, boards=boards)
        return await match_rules.deal(uow, match)


async def play_board(world, person, match, percent=100):
    boards = await match_rules.boards(world.app, person.player, match)
    contest = next(each.contest for each in boards if each.can_start)
    view = await match_rules.start(world.app, person.player, contest.id)
    await paste(world, person, view, percent)
    await world.wait(11)


def direct_messages(world, person):
    return world.messages(person.in_dms().channel)


async def test_two_timed_games_of_any_kinds_make_a_note_that_a_moderator_can_act_on(
    world, moderator, ann
):
    world.app.has_sprint = True
    await paste(
        world, ann, await open_scheduled(world.app, ann.player, Kind.SPRINT, start=True), 98
    )
    assert "Nothing stands out" in await moderator.slash("audit")
    await play_board(world, ann, await make_match(world, ann, CHALLENGE, boards=1), 98)
    notes = await moderator.slash("audit")
    assert "2 of their last 2 timed games: 98%" in notes
    game = await moderator.press(await moderator.press(notes, "Ann"), "Challenge #1")
    assert "Struck" in await moderator.press(game, "Strike")
    assert "Timeout Members" in await ann.slash("audit")


async def test_the_maker_is_told_once_even_on_the_last_day_of_a_month(world, admin, ann, bob):
    event = await make_match(world, admin, days=31)
    world.clock.advance(days=30)
    await play_board(world, bob, event, 90)
    await play_board(world, ann, event, 90)
    assert direct_messages(world, admin) == []
    await play_board(world, ann, event)
    (notice,) = direct_messages(world, admin)
    assert all(each in notice.plain for each in ("Orchard", "*Cup*", "Ann", "The event ends"))
    assert "Bob" not in notice
    assert "Ann" in await admin.slash("audit")
    await world.restart()
    await play_board(world, ann, event)
    assert len(direct_messages(world, admin)) == 1
    assert not any("Fair play" in each for each in world.public())


async def test_a_notice_that_goes_out_during_the_next_look_is_not_sent_again(
    world, admin, ann, monkeypatch
):
    sender, has_looked = world.env.bot.sender, asyncio.Event()
    look, record = notices.NoticeFinder.due, notices.record

    async def record_late(*arguments):
        await has_looked.wait()
        await record(*arguments)

    async def look_slowly(lookout):
        found = await look(lookout)
        has_looked.set()
        await sender.wait(seconds=5)
        return found

    first, *_ = await match_rules.boards(world.app, ann.player, await make_match(world, admin))
    await paste(world, ann, await match_rules.start(world.app, ann.player, first.contest.id))
    world.clock.advance(seconds=11)
    monkeypatch.setattr(notices, "record", record_late)
    await send_notices(sender)
    monkeypatch.setattr(notices.NoticeFinder, "due", look_slowly)
    await send_notices(sender)
    await sender.wait(seconds=5)
    assert len(direct_messages(world, admin)) == 1


async def test_a_maker_whose_direct_messages_are_closed_is_told_at_their_next_command(
    world, admin, moderator, ann
):
    event = await make_match(world, admin)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    await play_board(world, ann, event)
    assert direct_messages(world, admin) == []
    for person in moderator, admin, admin:
        await person.slash("help")
    assert not any("Fair play" in each for each in moderator.private())
    (notice,) = [each for each in admin.private() if "Fair play" in each]
    assert "They reached 100% of best known" in notice


async def test_a_late_cheat_is_told_to_a_moderator_if_the_maker_may_not_audit(
    world, moderator, ann, bob
):
    event = await make_match(world, bob, boards=1)
    world.clock.now = event.closes_at - timedelta(seconds=125)
    (board,) = await match_rules.boards(world.app, ann.player, event)
    await paste(world, ann, await match_rules.start(world.app, ann.player, board.contest.id))
    world.clock.advance(hours=5)
    await world.wait(11)
    assert direct_messages(world, bob) == []
    for person in bob, moderator, moderator:
        await person.slash("help")
    assert not any("Fair play" in each for each in bob.private())
    (notice,) = [each for each in moderator.private() if "Fair play" in each]
    assert "The event has ended" in notice
    assert "Event board 1 of " in await moderator.press(notice, "Ann")


async def test_a_month_later_a_strike_corrects_a_race_and_its_announcement(world, admin, ann, bob):
    race = await running_race(world, ann, bob, admin, minutes=1)
    for person, moves in (ann, 6), (bob, 3), (admin, 1):
        await person.play(await person.press(race, "Play"), moves)
    await later(world, race, minutes=1)
    await world.wait(5)
    (line,) = [each for each in world.public() if "Ann wins" in each.plain]
    world.clock.advance(days=30)
    await announcement_rules.rest(world.app)

    struck = await admin.press(await admin.slash("audit", member=ann.actor, race=1), "Strike")
    await world.wait(5)
    assert "Ann" not in world.latest(race)
    assert "Bob wins" in world.latest(line).plain
    file = await admin.slash("export", race=1)
    assert "2 players" in file
    await announcement_rules.rest(world.app)
    await admin.press(struck, "Restore")
    await world.wait(5)
    assert "Ann wins" in world.latest(line).plain
    await announcement_rules.rest(world.app)
    await admin.press(struck, "Unrank")
    await world.wait(5)
    assert not any("Ann" in each for each in world.public())


@pytest.mark.parametrize("action", ["Strike", "Unrank"])
async def test_old_posts_lose_a_winner_and_a_champion(world, admin, ann, bob, action):
    await admin.slash("setup", channel=world.channel, announce=False)
    await play_daily(world.app, ann.player)
    for person in bob, admin:
        await play_daily(world.app, person.player, 2)
    for days in 0, 3, 30, 2:
        world.clock.advance(days=days)
        await settle(world.app)
        await world.wait(5)
        await post_edits.rest_closed(world.app)
    assert sum("Ann" in each for each in world.public()) >= 2

    await admin.press(await admin.slash("audit", member=ann.actor, day="#1"), action)
    await settle(world.app)
    world.clock.advance(minutes=16)
    await world.wait(11)
    assert not any("Ann" in each for each in world.public())


async def test_skills_and_challenges_are_exported(world, admin, ann):
    await play_daily(world.app, ann.player)
    await play_board(world, ann, await make_match(world, ann, CHALLENGE, boards=1), 70)
    world.clock.advance(days=1)
    await settle(world.app)
    for options, rank in ({"skill": True}, ""), ({"challenge": 1}, "1"):
        [(data, _)] = (await admin.slash("export", **options)).pictures
        (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
        assert (row["rank"], row["name"]) == (rank, "Ann")
    assert "no #2" in await admin.slash("export", challenge=2)
    assert "only one of" in await admin.slash("export", race=1, period="week")
