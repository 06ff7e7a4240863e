"""The day's post, as scores come in. The bot's clock and Discord's move together."""

from fnmatch import fnmatchcase

import pytest

from testkit.playing import moves_on, open_daily, score_in, type_moves
from testkit.support import solve_boards

EDIT = "PATCH /channels/*/messages/*"


def edits(discord):
    return [call for call in discord.calls if fnmatchcase(call.request, EDIT)]


async def wait(bot, **duration):
    await bot.client.wait_until_ready()
    await bot.settle()
    bot.advance(**duration)
    await bot.settle()


async def play(member, count=None):
    board = await open_daily(member)
    return score_in((await type_moves(member, board, moves_on(board)[:count])).message)


@pytest.fixture(autouse=True)
def quick_start(monkeypatch):
    """discord.py otherwise waits two seconds for more servers before it is ready."""
    from discord.state import ConnectionState

    began = ConnectionState.__init__
    monkeypatch.setattr(
        ConnectionState,
        "__init__",
        lambda self, **options: began(self, **options, guild_ready_timeout=0.05),
    )


@pytest.fixture
async def post(bot, guild, alice):
    await alice.slash("daily")
    await bot.settle()
    return guild.channel.messages[0]


async def test_a_scheduled_post_gathers_scores_without_a_ping_or_an_upload(
    discord, bot, guild, alice, bob
):
    role = guild.add_role("players", mentionable=True)
    await alice.slash("setup", channel=guild.channel, time="07:00", role=role)
    await bot.settle()
    (post,) = guild.channel.messages
    picture, buttons = post.attachments, post.buttons
    assert "nobody has played yet" in post.text

    some, whole = await play(bob, 2), await play(alice)
    await wait(bot, seconds=31)
    assert f"🍎 Daily: alice **{whole}** · bob **{some}** ⏳" in post.text
    assert role.mention in post.text
    assert "as of" not in post.text
    assert (post.edits, post.pings, post.attachments, post.buttons) == (1, set(), picture, buttons)
    await wait(bot, minutes=5)
    assert post.edits == 1


async def test_the_best_known_score_arrives(bot, post):
    assert "pending" in post.text
    await solve_boards(bot.app)
    await wait(bot, seconds=31)
    assert "Best known 1" in post.text


async def test_a_reply_is_edited_after_its_token_has_gone_and_the_bot_has_restarted(bot, post, bob):
    await wait(bot, minutes=20)
    score = await play(bob)
    await bot.restart()
    await wait(bot, minutes=1)
    assert f"bob **{score}**" in post.text


async def test_a_reply_that_was_slow_is_followed_too(discord, bot, guild, alice, monkeypatch):
    monkeypatch.setattr("bot.discord.reply.DEFER_AFTER_SECONDS", 0)
    await alice.slash("daily")
    await bot.settle()
    monkeypatch.setattr("bot.discord.reply.DEFER_AFTER_SECONDS", 1.5)
    await play(alice)
    await wait(bot, minutes=1)
    (post,) = guild.channel.messages
    assert "alice **" in post.text


async def test_an_old_post_is_edited_seldom_and_says_when(bot, post, alice, bob):
    await wait(bot, hours=2)
    await play(alice)
    await wait(bot, minutes=1)
    assert "as of <t:" in post.text
    await play(bob)
    await wait(bot, minutes=10)
    assert "bob" not in post.text
    await wait(bot, minutes=6)
    assert "bob" in post.text


async def test_error_30046_doubles_the_wait_until_an_edit_gets_through(discord, bot, post, alice):
    discord.old_edits_an_hour = 0
    await wait(bot, hours=2)
    await play(alice)
    await wait(bot, minutes=1)
    tries = []
    for _ in range(6):
        await wait(bot, minutes=16)
        tries.append(len(edits(discord)))
    assert tries == [1, 2, 2, 2, 2, 3]
    assert {refusal.code for refusal in discord.refusals} == {30046}
    discord.old_edits_an_hour = 10
    await wait(bot, hours=2)
    assert "alice **" in post.text


async def test_an_edit_that_is_told_to_wait_is_not_sent_twice(discord, bot, post, alice):
    discord.faults.rate_limit(EDIT, retry_after=0.5)
    await play(alice)
    bot.advance(minutes=1)
    await discord.until(lambda: edits(discord))
    bot.advance(minutes=10)
    await discord.until(lambda: post.edits)
    await bot.settle()
    assert [call.status for call in edits(discord)] == [429, 200]


async def test_a_deleted_post_is_neither_replaced_nor_tried_again(discord, bot, post, alice, bob):
    post.delete()
    for member in alice, bob:
        await play(member)
        await wait(bot, minutes=20)
    assert len(edits(discord)) == 1
    assert alice.channel.messages == []


async def test_a_hidden_channel_is_not_asked_and_catches_up(discord, bot, guild, post, alice):
    await play(alice)
    guild.channel.overwrite(guild.me, view_channel=False)
    await alice.slash("help")
    await wait(bot, minutes=1)
    assert edits(discord) == []
    guild.channel.overwrite(guild.me)
    await alice.slash("help")
    await wait(bot, minutes=5)
    assert "alice **" in post.text


async def test_a_board_that_went_as_text_stays(bot, guild, alice, bob):
    guild.uploads_limited = True
    post = (await alice.slash("daily")).message
    board = post.text[post.text.index("```") :]
    guild.uploads_limited = False
    await play(bob)
    await wait(bot, minutes=1)
    assert "bob **" in post.text
    assert post.text.endswith(board)


async def test_an_erased_player_leaves_the_recap_and_the_final_scores(bot, guild, post, alice, bob):
    for member in alice, bob:
        await play(member)
    await wait(bot, days=1)
    following = (await alice.slash("daily")).message
    assert "Final scores" in post.text
    assert "bob" in post.text
    assert "bob" in following.text

    asked = (await bob.click((await bob.slash("mydata")).message, "Delete")).message
    await bob.click(asked, "Yes, delete everything")
    await wait(bot, minutes=16)
    for message in guild.channel.messages:
        assert "alice" in message.text
        assert "bob" not in message.text


async def test_a_post_closes_however_long_the_bot_was_away(discord, bot, guild, post, alice):
    score = await play(alice)
    await bot.restart(at="2026-12-28 12:00")
    await discord.until(lambda: f"Final scores**\n🍎 Daily: alice **{score}**" in post.text)
    assert guild.channel.messages == [post]


async def test_review_yesterday_is_each_readers_own(bot, post, alice, bob):
    score = await play(alice)
    await wait(bot, days=1)
    following = (await alice.slash("daily")).message
    review = (await alice.click(following, "Review yesterday")).message
    assert review.ephemeral
    assert "Daily #1" in review.text
    assert f"**{score}**" in review.text
    assert "You didn't play" in (await bob.click(following, "Review yesterday")).message.text
