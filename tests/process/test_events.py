"""An event in a server: its command, its messages and its role."""

import csv

import pytest

from bot.core.app import open_app
from bot.features.erasure import rules as erasure_rules
from bot.features.matches import events
from bot.features.matches import rules as match_rules
from bot.features.moderation import rules as moderation_rules
from bot.play.games.moves import finish_game, play_moves
from bot.play.outages.rules import report_outage
from bot.play.players.model import Player
from testkit.local_bot import LocalBot
from testkit.support import finalise_all, utc
from tests.discord.seen import good_moves


@pytest.fixture
def prize(guild):
    prize = guild.add_role("Champion")
    guild.edit_role(guild.me.roles[0], to_top=True, manage_roles=True)
    return prize


@pytest.fixture
def admin(guild, prize):
    return guild.add_member("admin", manage_guild=True, manage_roles=True)


@pytest.fixture
async def bot(discord, guild, admin, database_file):
    discord.allow_user_installs()
    local = LocalBot(discord, database_file)
    local.web_url = "https://apples.example"
    await local.start()
    yield local
    await local.stop()


async def play(bot, member, moves):
    who = Player(member.guild.id, member.id, member.name)
    [match] = await events.unclosed(bot.app.read(), who.server_id)
    [board, *_] = await match_rules.boards(bot.app, who, match)
    view = await match_rules.start(bot.app, who, board.contest.id)
    await play_moves(bot.app, who, good_moves(view.game.board, moves), view.record.id)
    return (await finish_game(bot.app, who, view.record.id)).record


def public(member):
    return [each for each in member.channel.messages if not each.ephemeral]


async def later(bot, **duration):
    """Twice, as a role that has been handed over may change a message."""
    bot.advance(**duration or {"seconds": 6})
    await finalise_all(bot.app)
    await bot.settle()
    bot.advance(seconds=3)
    await bot.settle()


async def said(reply):
    return (await reply).message.text


def holders(guild, role):
    return {each.name for each in guild.members.values() if role in each.roles}


async def test_from_the_announcement_to_a_strike_and_the_next_event(guild, bot, admin, prize, bob):
    cy, old = guild.add_member("=cy"), guild.add_member("old", roles=[prize])
    await admin.slash("event", name="**Cup** @everyone", boards=2, role=prize)
    await later(bot)
    [message] = public(admin)
    assert r"\*\*Cup\*\* \@" in message.text
    assert not message.pings
    assert (await bob.click(message, "Play")).message.buttons[0].url
    won = await play(bot, bob, 5)
    await play(bot, cy, 1)
    await play(bot, old, 5)
    await later(bot)
    assert f"`#1` **{won.score}** bob" in message.text
    await moderation_rules.set_struck(bot.app, guild.id, won.id, True)
    await later(bot)
    assert "bob" not in message.text
    await moderation_rules.set_struck(bot.app, guild.id, won.id, False)

    await bot.restart(at="2026-12-28 08:00")
    await later(bot)
    [_, ending] = public(admin)
    assert "**bob and old** share the win" in ending.text
    assert ending.pings == {bob.mention, old.mention}
    assert holders(guild, prize) == {"bob", "old"}
    assert "Trophies **1**" in await said(bob.slash("stats"))
    assert "**bob and old**" in await said(cy.slash("winners"))
    table = (await admin.click(ending, "Standings")).message
    [file] = (await admin.click(table, "Export CSV")).message.attachments
    rows = list(csv.DictReader(file.data.decode("utf-8-sig").splitlines()))
    assert [(each["rank"], each["name"], each["board_2"]) for each in rows] == [
        ("1", "bob", ""),
        ("1", "old", ""),
        ("3", "'=cy", ""),
    ]

    await moderation_rules.set_struck(bot.app, guild.id, won.id, True)
    await later(bot)
    for each in message, ending:
        assert "**old** wins" in each.text
        assert "corrected" in each.text
        assert "bob" not in each.text
        assert bob.mention not in each.text
    assert holders(guild, prize) == {"old"}
    await moderation_rules.set_struck(bot.app, guild.id, won.id, False)

    await admin.slash("event", name="Next", end="1 hour", role=prize)
    await play(bot, cy, 5)
    await play(bot, bob, 1)
    await play(bot, admin, 1)
    await later(bot, minutes=5)
    assert holders(guild, prize) == {"bob", "old"}
    public(admin)[-1].delete()
    await later(bot, hours=1)
    assert "wins" in public(admin)[-1].text
    # The bot did not give it to `old`.
    assert holders(guild, prize) == {"=cy", "old"}
    await erasure_rules.erase_person(bot.app, cy.id)
    await later(bot)
    assert holders(guild, prize) == {"admin", "bob", "old"}
    assert not await bot.app.read().db.rows("SELECT 1 FROM role_grants WHERE user_id = ?", cy.id)


@pytest.mark.parametrize("loses_role", [False, True])
async def test_an_event_that_closes_in_an_outage_still_gets_one_winners_post(
    guild, bot, admin, prize, alice, bob, loses_role
):
    await admin.slash("event", name="Cup", end="1 hour", role=prize)
    await play(bot, bob, 5)
    await play(bot, alice, 1)
    await later(bot, minutes=5)
    since = bot.now()
    await bot.stop()
    if loses_role:
        guild.delete_role(prize)
    bot.advance(days=3)
    async with open_app(bot.database, bot.now) as app:
        await report_outage(app, since)
    await bot.start()
    await later(bot)
    message, ending = public(admin)
    assert "**bob** wins" in message.text
    assert "bob" in ending.text
    assert ("has been deleted" in ending.text) == loses_role


async def test_a_role_is_checked_when_it_is_chosen_and_again_when_it_is_given(
    guild, bot, admin, prize, alice, bob
):
    async def offer(role, by=admin):
        await bot.settle()
        return await said(by.slash("event", name="Cup", end="1h", role=role))

    own = guild.me.roles[0]
    assert "Discord decides" in await offer(guild.everyone)
    assert "Discord decides" in await offer(own)
    assert "moderating" in await offer(guild.add_role("Mod", kick_members=True))
    assert "maker needs" in await offer(guild.add_role("Higher"))
    assert "maker needs" in await offer(prize, by=alice)
    guild.edit_role(own, manage_roles=False)
    assert "I need **Manage Roles**" in await offer(prize)
    guild.edit_role(own, manage_roles=True)
    assert "is set up" in await offer(prize)

    await play(bot, bob, 5)
    await play(bot, alice, 1)
    guild.channel.overwrite(prize, manage_messages=True)
    await later(bot, hours=1)
    ending = public(admin)[-1]
    assert "moderating powers" in ending.text
    guild.channel.overwrite(prize)
    guild.edit_role(admin.roles[0], manage_roles=False)
    await later(bot, minutes=16)
    assert "maker needs" in ending.text
    assert holders(guild, prize) == set()
    guild.edit_role(admin.roles[0], manage_roles=True)
    bob.leave()
    await later(bot, minutes=16)
    assert "has left the server" in ending.text
    guild.delete_role(prize)
    await later(bot, minutes=16)
    assert "**bob** wins" in ending.text
    assert "has been deleted" in ending.text


async def test_it_is_seen_changed_and_cancelled_before_it_starts(discord, guild, bot, admin, bob):
    assert "Manage Server" in await said(bob.slash("event", name="Cup"))
    guest = discord.add_guild(with_bot=False).add_member("x", installed=True, manage_guild=True)
    assert "has added me" in await said(guest.slash("event", name="Cup"))
    assert "to 31 days" in await said(admin.slash("event", name="Cup", end="32 days"))
    await admin.slash("setup", zone="Seoul")
    await admin.slash("event", name="Cup", start="Saturday 18:00")
    await admin.slash("event", name="cup", start="Sunday 18:00", boards=4)
    [match] = await events.unclosed(bot.app.read(), guild.id)
    assert (match.opens_at, match.closes_at) == (utc("2026-12-27 09:00"), utc("2026-12-29 09:00"))

    shown = (await admin.click((await admin.slash("event")).message, "cup")).message
    await admin.submit(await admin.click(shown, "Rename"), "Winter cup")
    await later(bot)
    [message] = public(admin)
    assert "Winter cup" in message.text
    assert "4 hidden boards" in message.text
    shown = (await admin.slash("event", name="Winter cup")).message
    await admin.click((await admin.click(shown, "Cancel event")).message, "Yes, cancel it")
    await later(bot)
    assert all("cancelled" in each.text for each in public(admin))
    assert "No event is open" in await said(admin.slash("event"))
