import pytest

from testkit.local_bot import LocalBot, local_standin


@pytest.fixture
async def discord():
    """Every test that uses this fails if the bot breaks one of Discord's rules."""
    async with local_standin() as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
def guild(discord):
    return discord.add_guild()


@pytest.fixture
def alice(guild):
    return guild.add_member("alice", manage_guild=True)


@pytest.fixture
def bob(guild):
    return guild.add_member("bob")


@pytest.fixture
async def bot(discord, guild, database_file):
    local = LocalBot(discord, database_file)
    await local.start()
    yield local
    await local.stop()
