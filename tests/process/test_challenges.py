"""A challenge's messages, in a server and in a group."""

import pytest

from bot.core.app import open_app
from bot.features.matches import challenge_states, challenges
from bot.features.matches import rules as match_rules
from bot.play.games.moves import finish_game, play_moves
from bot.play.outages.rules import report_outage
from bot.play.players.model import Player
from testkit.local_bot import LocalBot
from testkit.playing import has_button
from tests.discord.seen import good_moves


@pytest.fixture
async def bot(discord, guild, database_file):
    discord.allow_user_installs()
    local = LocalBot(discord, database_file)
    local.web_url = "https://apples.example"
    await local.start()
    yield local
    await local.stop()


async def play(bot, place_id, member, moves):
    who = Player(place_id, member.id, member.name)
    [challenge] = await challenge_states.waiting_for(bot.app, who)
    view = await match_rules.start(bot.app, who, challenge.contest_id)
    await play_moves(bot.app, who, good_moves(view.game.board, moves), view.record.id)
    return (await finish_game(bot.app, who, view.record.id)).record.score


def public(channel):
    return [each for each in channel.messages if not each.ephemeral]


async def later(bot, discord, condition):
    bot.advance(seconds=6)
    await discord.until(condition)


async def test_in_a_server_through_a_deleted_message_and_a_departure(
    discord, guild, bot, alice, bob
):
    channel = alice.channel
    await alice.slash("challenge", member=bob)
    await discord.until(lambda: public(channel))
    [message] = public(channel)
    assert message.pings == {bob.mention}
    way_in = (await bob.click(message, "Play")).message
    assert (way_in.ephemeral, way_in.attachments) == (True, [])
    assert way_in.buttons[0].url

    score = await play(bot, guild.id, alice, 2)
    await later(bot, discord, lambda: f"Score to beat: **{score}**" in message.text)
    assert message.pings == {bob.mention}
    message.delete()
    await play(bot, guild.id, bob, 5)
    await later(bot, discord, lambda: public(channel))
    [ending] = public(channel)
    assert "**bob** wins" in ending.text
    assert ending.pings == {alice.mention}

    await alice.click(ending, "Rematch")
    await later(bot, discord, lambda: len(public(channel)) == 2)
    rematch = public(channel)[1]
    assert "alice **0**–**1** bob" in rematch.text
    bob.leave()
    bot.advance(hours=3)
    await bot.app.part(challenges.Departures).check()
    await later(bot, discord, lambda: "has left the server" in rematch.text)
    assert not has_button(rematch, "Play")


@pytest.mark.parametrize("is_archived", [False, True])
async def test_a_thread_hears_the_result(discord, guild, bot, alice, bob, is_archived):
    guild.edit_role(guild.everyone, send_messages_in_threads=True)
    thread = alice.channel.add_thread("rivals")
    await alice.in_channel(thread).slash("challenge", member=bob)
    await discord.until(lambda: thread.messages)
    if is_archived:
        thread.archive()
    await play(bot, guild.id, alice, 2)
    await play(bot, guild.id, bob, 5)
    await later(bot, discord, lambda: sum("wins" in each.text for each in thread.messages) == 2)
    message, ending = thread.messages
    # discord.py forgets an archived thread, so the bot cannot tell whether it may reply there.
    assert ending.replies_to is (None if is_archived else message)


async def test_a_challenge_that_closes_in_an_outage_ends_by_an_edit(
    discord, guild, bot, alice, bob
):
    await alice.slash("challenge")
    await discord.until(lambda: public(alice.channel))
    await play(bot, guild.id, alice, 2)
    await play(bot, guild.id, bob, 5)
    bot.advance(hours=1)
    await bot.settle()
    [message] = public(alice.channel)
    since = bot.now()
    await bot.stop()
    bot.advance(days=3)
    async with open_app(bot.database, bot.now) as app:
        await report_outage(app, since)
    await bot.start()
    await bot.settle()
    assert public(alice.channel) == [message]
    assert "**bob** wins" in message.text


async def test_a_bot_or_an_outsider_cannot_be_challenged(discord, guild, bot, alice):
    assert "is a bot" in (await alice.slash("challenge", member=guild.me)).message.text
    outsider = discord.add_group().add_member("cy")
    assert "not in this server" in (await alice.slash("challenge", member=outsider)).message.text
    assert await challenge_states.recent(bot.app, Player(guild.id, alice.id, "alice"), 1) == []


async def test_in_a_group_a_press_brings_the_message_up_to_date(discord, bot):
    chat = discord.add_group()
    ann, bob = chat.add_member("ann", installed=True), chat.add_member("bob")
    message = (await ann.slash("challenge", member=bob)).message
    assert (message.ephemeral, message.pings) == (False, {bob.mention})
    await play(bot, chat.id, ann, 2)
    await ann.click(message, "Play")
    await discord.until(lambda: "Score to beat" in message.text)
    assert message.pings == {bob.mention}
    await play(bot, chat.id, bob, 5)
    await bob.click(message, "Play")
    await discord.until(lambda: "**bob** wins" in message.text)
    await bob.click(message, "Rematch")
    await discord.until(lambda: any("Challenge #2" in each.text for each in public(ann.channel)))


async def test_a_friend_with_no_commands_can_refuse_all_challenges_and_undo_that(discord, bot):
    chat = discord.add_group()
    ann, bob = chat.add_member("ann", installed=True), chat.add_member("bob")
    message = (await ann.slash("challenge", member=bob)).message
    declined = (await bob.click(message, "Decline")).message
    refusing = (await bob.click(declined, "Take no challenges")).message
    who = Player(chat.id, bob.id, bob.name)
    assert not await challenges.takes_challenges(bot.app, who)
    await bob.click(refusing, "Let others challenge me")
    assert await challenges.takes_challenges(bot.app, who)
