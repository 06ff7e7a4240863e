import logging

import pytest

from tests.discord.world import open_world


@pytest.fixture
async def world(app, clock, caplog):
    """The bot in one server. It turns its bugs into apologies, so a logged error fails the test.

    A test that causes a fault on purpose ends with `caplog.clear()`.
    """
    async with open_world(app, clock) as opened:
        yield opened
    logged = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not logged, "\n".join(map(caplog.handler.format, logged))


@pytest.fixture
def ann(world):
    return world.member("Ann")


@pytest.fixture
def bob(world):
    return world.member("Bob")


@pytest.fixture
def admin(world):
    return world.member("Admin", manages_server=True)
