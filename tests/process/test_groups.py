"""Places without the bot: group DMs, DMs between two people, and other people's servers."""

import pytest

from testkit.local_bot import LocalBot


@pytest.fixture
async def bot(discord, guild, database_file):
    discord.allow_user_installs()
    local = LocalBot(discord, database_file)
    await local.start()
    yield local
    await local.stop()


@pytest.mark.parametrize("place", ["group", "two people", "server"])
async def test_a_friend_who_installed_nothing_plays(discord, bot, place):
    if place == "server":
        chat = discord.add_guild(with_bot=False)
    else:
        chat = discord.add_group(two_people=place == "two people")
    ann, bob = chat.add_member("ann", installed=True), chat.add_member("bob")

    post = (await ann.slash("daily")).message
    assert not post.ephemeral
    assert (await bob.click(post, "Play")).message.ephemeral
