"""Places without the bot: group DMs, DMs between two people, and other people's servers."""

import pytest
from discord import HTTPException, Webhook

from bot.features.groups.rules import Groups
from bot.play.players import store as player_store
from engine import Game
from engine.strategies import play_one
from testkit.local_bot import LocalBot
from testkit.playing import board_in, has_button, typed
from testkit.standin import NotPossibleError


@pytest.fixture
async def bot(discord, guild, database_file):
    discord.allow_user_installs()
    discord.rate_limits.rates = dict.fromkeys(discord.rate_limits.rates, (10_000, 1.0))
    local = LocalBot(discord, database_file)
    await local.start()
    yield local
    await local.stop()


def friends(chat):
    return chat.add_member("ann", installed=True), chat.add_member("bob")


async def answer(bot, action):
    """The last message that a request brought, once everything has been sent."""
    reply = await action
    await bot.discord.until(lambda: not (bot.is_answering or bot.client.sender.busy))
    return [reply.message, *reply.followups][-1]


async def post_by(bot, installer):
    reply = await installer.slash("daily")
    await bot.discord.until(lambda: not bot.is_answering)
    return reply.message


async def type_a_game(bot, person, message, button="Play"):
    """With buttons and the form alone. Returns the score."""
    board = await answer(bot, person.click(message, button))
    form = await person.click(board, "Type moves")
    start = board_in(board)
    moves = play_one(start, lambda _, moves: moves[0]).moves
    await answer(bot, person.submit(form, typed(moves)))
    return Game.replay(start, moves).score


async def place_types(bot):
    return dict(map(tuple, await bot.app.read().db.rows("SELECT id, type FROM servers")))


@pytest.mark.parametrize("place", ["group", "two people", "server"])
async def test_a_friend_who_installed_nothing_plays_and_a_press_updates_the_post(
    discord, bot, place
):
    if place == "server":
        chat = discord.add_guild(with_bot=False)
    else:
        chat = discord.add_group(two_people=place == "two people")
    ann, bob = friends(chat)
    with pytest.raises(NotPossibleError):
        bob.slash("daily")

    post = await post_by(bot, ann)
    score = await type_a_game(bot, bob, post)
    bot.advance(hours=2)
    await bot.settle()
    assert "bob" not in post.text

    menu = await answer(bot, ann.click(post, "More"))
    assert menu.ephemeral
    assert not post.ephemeral
    assert len(post.buttons) <= 5
    assert post.attachments
    assert "bob" in post.text
    assert f"**{score}**" in post.text
    assert has_button(menu, "Time zone and language") == (place != "server")
    assert await place_types(bot) == {chat.id: "group"}
    assert await bot.app.read().db.value("SELECT used_at FROM members WHERE user_id = ?", bob.id)


async def test_one_place_never_sees_another(discord, bot):
    ours, theirs = discord.add_group(), discord.add_group()
    ann, bob = friends(ours)
    post = await post_by(bot, ann)
    await type_a_game(bot, bob, post)
    elsewhere = theirs.add_member(ann)
    other = await post_by(bot, elsewhere)
    assert other.attachments[0].data != post.attachments[0].data
    assert "bob" not in (await elsewhere.slash("leaderboard")).message.text
    assert "bob" in (await ann.slash("leaderboard")).message.text
    # A key that is carried over from the first place finds nothing, and updates nothing.
    other.components = post.components
    await answer(bot, elsewhere.click(other, "More"))
    assert "bob" not in other.text


async def test_the_first_play_of_a_day_posts_the_board_with_a_recap(discord, bot):
    chat = discord.add_group()
    ann, bob = friends(chat)
    yesterday = await post_by(bot, ann)
    await type_a_game(bot, bob, yesterday)
    bot.advance(days=1)
    await bot.settle()
    assert chat.messages == [yesterday]
    for person in (bob, ann):
        assert (await answer(bot, person.click(yesterday, "Play"))).ephemeral
    _, today = chat.messages
    assert "#2" in today.text
    assert "bob" in today.text
    assert "bob" in yesterday.text


async def test_buttons_reach_settings_and_data(discord, bot):
    chat = discord.add_group()
    ann, bob = friends(chat)
    post = await post_by(bot, ann)
    menu = await answer(bot, bob.click(post, "More"))
    for label in ("My settings", "Text board"):
        await bob.click(menu, label)
    assert "Text board: **on**" in menu.text
    for label in ("Back", "Time zone and language", "한국어"):
        await bob.click(menu, label)
    await bob.submit(await bob.click(menu, "Time zone"), "Seoul")
    assert "Asia/Seoul" in menu.text
    for label in ("Back", "My data", "Delete", "Yes, delete everything"):
        await answer(bot, bob.click(menu, label))
    assert await player_store.get(bot.app.read().db, chat.id, bob.id) is None
    await answer(bot, bob.click(post, "More"))
    assert has_button(post, "더 보기")

    assert "messages of my own" in (await ann.slash("setup", time="9:00")).message.text
    assert "Manage Server" in (await ann.unchecked().slash("audit")).message.text


async def test_a_race_is_kept_up_to_date_by_the_tokens_of_its_presses(discord, bot):
    chat = discord.add_group()
    ann, bob = friends(chat)
    await answer(bot, ann.slash("race", minutes=5))
    (lobby,) = chat.messages
    await answer(bot, bob.click(lobby, "Join"))
    assert "bob" in lobby.text
    await answer(bot, ann.click(lobby, "Start"))
    assert not lobby.attachments
    bot.advance(seconds=15)
    await discord.until(lambda: lobby.attachments)
    score = await type_a_game(bot, bob, lobby)
    bot.advance(seconds=3)
    await discord.until(lambda: f"**{score}** bob" in lobby.text)
    await bot.settle()
    # Every token has expired by the time that it ends.
    bot.advance(minutes=20)
    await bot.settle()
    assert "Results" not in lobby.text
    await answer(bot, ann.click(lobby, "Play"))
    assert "Results" in lobby.text
    for person in (bob, ann):
        await answer(bot, person.click(lobby, "Rematch"))
    _, rematch = chat.messages
    assert has_button(rematch, "Join")


async def test_someone_who_may_not_use_apps_in_public_does_not_use_up_the_post(discord, bot):
    server = discord.add_guild(with_bot=False)
    ann, cy = (server.add_member(name, installed=True) for name in ("ann", "cy"))
    server.channel.overwrite(ann, use_external_apps=False)
    assert has_button(await post_by(bot, ann), "Type moves")
    assert not (await post_by(bot, cy)).ephemeral


async def test_the_owner_limits_groups_but_never_the_way_to_ones_data(discord, bot):
    groups = bot.app.part(Groups)
    groups.most = 1
    first, second = discord.add_group(), discord.add_group()
    ann, bob = friends(first)
    post = await post_by(bot, ann)
    assert "as many chats" in (await second.add_member(ann).slash("daily")).message.text
    assert await place_types(bot) == {first.id: "group"}
    groups.most = 0
    assert "keeps it to the servers" in (await bob.click(post, "Play")).message.text
    menu = await answer(bot, bob.click(post, "More"))
    await bob.click(menu, "My data")
    assert (await bob.click(menu, "Export")).message.attachments


async def test_a_group_lasts_while_it_is_used_and_carries_on_as_a_server(discord, bot):
    server, quiet, empty = discord.add_guild(with_bot=False), *(discord.add_group() for _ in "ab")
    ann, bob = friends(server)
    post = await post_by(bot, ann)
    await type_a_game(bot, bob, post)
    await post_by(bot, quiet.add_member(ann))
    shown = await answer(bot, empty.add_member(ann).slash("help"))
    (install,) = (each for each in shown.buttons if each.url)
    assert install.url.endswith("scope=applications.commands&integration_type=1")
    await bot.client.wait_until_ready()
    bot.advance(days=364)
    await bot.settle()
    assert await place_types(bot) == {server.id: "group", quiet.id: "group"}
    await answer(bot, bob.click(post, "More"))
    bot.advance(days=2)
    await bot.settle()
    assert await place_types(bot) == {server.id: "group"}

    server.invite_bot()
    await bot.sees_every_server()
    await bot.settle()
    assert await place_types(bot) == {server.id: "server"}
    assert "bob" in (await bob.slash("leaderboard", period="all")).message.text


async def test_a_server_that_removed_the_bot_is_kept_while_people_play(bot, guild, alice):
    await alice.slash("setup", channel=guild.channel, time="23:00")
    await bot.client.wait_until_ready()
    guild.remove_bot()
    await bot.sees_every_server()
    await bot.settle()
    alice.user.install()
    assert not (await post_by(bot, alice)).ephemeral
    await bot.settle_at("2027-02-10 23:30")
    assert len(guild.channel.messages) == 1
    guild.invite_bot()
    await bot.discord.until(lambda: len(guild.channel.messages) == 2)
    assert "#1" not in guild.channel.messages[-1].text


async def test_an_installer_is_reminded_of_the_group(discord, bot):
    ann, _ = friends(discord.add_group())
    await ann.slash("remind", time="20:00")
    await bot.settle_at("2026-12-25 20:01")
    (reminder,) = ann.dms
    assert "your group" in reminder.text


async def test_discord_gives_a_guest_five_follow_ups_and_no_posts(discord, bot):
    chat = discord.add_group()
    ann, _ = friends(chat)
    reply = await ann.slash("help")
    webhook = Webhook.partial(discord.bot.id, reply.token, client=bot.client)
    for _ in range(5):
        await webhook.send("More")
    with pytest.raises(HTTPException, match="40094"):
        await webhook.send("One too many")
    assert discord.violations.pop().code == 40094
    with pytest.raises(HTTPException, match="50001"):
        await bot.client.get_partial_messageable(chat.id).send("Unasked")
