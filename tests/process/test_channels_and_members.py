"""Threads, voice chat, and members who may not post."""

import pytest

from bot.core.text import labels
from bot.discord import permissions
from testkit.playing import has_button, moves_on, open_daily, type_moves
from tests.process.test_races import begin, open_lobby


async def refusal_of_a_race(bot, host, channel):
    await bot.settle()
    return (await host.in_channel(channel).slash("race")).message.text


async def finished_daily(player):
    board = await open_daily(player)
    await type_moves(player, board, moves_on(board))
    return board


async def test_a_race_in_voice_chat_needs_connect(bot, guild):
    alice = guild.add_member("alice", connect=True)
    voice = guild.add_channel("lounge", voice=True)
    assert "I lack Connect" in await refusal_of_a_race(bot, alice, voice)
    voice.overwrite(guild.me, connect=True)
    await bot.settle()
    assert "Race #1" in (await open_lobby(alice.in_channel(voice))).text


async def test_the_invite_is_enough_for_a_race_in_a_thread(discord, bot):
    guild = discord.add_guild(bot_permissions=permissions.NEEDED.value)
    await bot.sees_every_server()
    host = guild.add_member("host", send_messages_in_threads=True)
    host = host.in_channel(guild.channel.add_thread("races"))
    assert "is open" in (await host.slash("race")).message.text
    (message,) = await discord.until(lambda: host.channel.messages)
    await begin(bot, host, message)
    assert message.attachments


async def test_a_thread_that_the_bot_cannot_post_in_names_what_it_lacks(bot, guild):
    host = guild.add_member("host", administrator=True)
    public, locked = guild.channel.add_thread("public"), guild.channel.add_thread("locked")
    private = guild.channel.add_thread("private", private=True)
    assert "I lack Send Messages in Threads" in await refusal_of_a_race(bot, host, public)

    guild.channel.overwrite(guild.me, send_messages_in_threads=True)
    locked.archive(locked=True)
    for thread in locked, private:
        assert "I lack Manage Threads" in await refusal_of_a_race(bot, host, thread)
    private.add(guild.me)
    await bot.settle()
    assert "Race #1" in (await open_lobby(host.in_channel(private))).text


async def test_the_bot_does_not_speak_for_a_member_who_may_not(bot, guild, alice, bob):
    guild.channel.overwrite(bob, send_messages=False)
    board = await finished_daily(bob)
    card = (await bob.click(board, labels.SHARE)).message
    assert card.attachments
    assert "only you can see this" in card.text
    await bob.slash("leaderboard")
    assert guild.channel.messages == []

    assert not (await alice.slash("daily")).message.ephemeral
    guild.channel.overwrite(bob)
    assert not (await bob.click(board, labels.SHARE)).message.ephemeral


async def test_a_muted_members_rematch_is_private_until_another_joins(
    discord, bot, guild, alice, bob
):
    results = await open_lobby(alice, minutes=1)
    await begin(bot, alice, results)
    bot.advance(minutes=1)
    await discord.until(lambda: has_button(results, labels.REMATCH))
    guild.channel.overwrite(bob, send_messages=False)
    lobby = (await bob.click(results, labels.REMATCH)).message
    bot.advance(seconds=5)
    await bot.settle()
    assert guild.channel.messages == [results]

    await alice.click(results, labels.REMATCH)
    await discord.until(lambda: "In (2): bob and alice" in guild.channel.messages[-1].text)
    await bob.click(lobby, labels.START)
    bot.advance(seconds=10)
    assert (await bob.click(lobby, labels.PLAY)).message.attachments


async def test_a_result_is_shared_once(bot, guild, alice):
    board = await finished_daily(alice)
    first, second = alice.click(board, labels.SHARE), alice.click(board, labels.SHARE)
    assert not (await first).message.ephemeral
    assert "already shared" in (await second).message.text
    await bot.restart()
    await alice.click(board, labels.SHARE)
    assert len(guild.channel.messages) == 2  # with the day's post


async def test_a_share_that_never_arrived_can_be_made_again(discord, bot, alice):
    board = await finished_daily(alice)
    discord.faults.fail("POST /interactions/*/callback", 400)
    assert (await alice.click(board, labels.SHARE)).message.ephemeral
    await bot.settle()
    assert not (await alice.click(board, labels.SHARE)).message.ephemeral


@pytest.mark.parametrize("again", [labels.UNDO, labels.RESTART])
async def test_each_new_result_of_a_practice_game_can_be_shared(bot, guild, alice, again):
    board = (await alice.slash("practice")).message
    for _ in range(2):
        await type_moves(alice, board, moves_on(board))
        await alice.click(board, labels.SHARE)
        await alice.click(board, again)
    assert len(guild.channel.messages) == 2


async def test_a_deleted_role_is_reported_and_left_out_of_the_post(discord, bot, guild, alice):
    role = guild.add_role("pickers", mentionable=True)
    await alice.slash("setup", channel=guild.channel, role=role)
    guild.delete_role(role)
    await bot.settle()
    settings = (await alice.slash("setup")).message.text
    assert "role to ping has been deleted" in settings
    assert role.mention not in settings
    await bot.settle_at("2026-12-25 09:00")
    assert role.mention not in guild.channel.messages[0].text


async def test_twins_and_a_blank_name_are_told_apart(discord, bot, guild):
    nicks = ["Sam", "Sam", "\u3164"]
    people = [guild.add_member(f"user{number}", nick=nick) for number, nick in enumerate(nicks)]
    for each in people:
        await finished_daily(each)
    race = await open_lobby(people[0], minutes=1)
    for each in people[1:]:
        await each.click(race, labels.JOIN)
    await discord.until(lambda: "In (3)" in race.text)
    texts = [race.text, (await people[0].slash("leaderboard")).message.text]
    await begin(bot, people[0], race)
    bot.advance(days=1)
    texts += [race.text, (await people[0].slash("daily")).message.text]
    for text in texts:
        assert all(str(each.id)[-4:] in text for each in people), text
