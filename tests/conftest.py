import os
from pathlib import Path

import pytest
from hypothesis import settings

from bot.core.app import open_app
from bot.core.workers.job_runner import Effort
from bot.play.places.zones import suggest_zones
from testkit.standin.launch import repeat_random_boards
from testkit.support import SECRET, FakeClock

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# Workers give way to the bot, so tests that fill every core would starve them. Niceness stops
# at 19, so starting near that leaves the workers about level with the tests.
if hasattr(os, "nice"):
    os.nice(max(0, 16 - os.nice(0)))


@pytest.fixture(scope="session")
def shared_data():
    """Reference boards and screenshots that belong to others, so live outside the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the reference data in ../shared/data")
    return folder


@pytest.fixture(scope="session", autouse=True)
def _cities_in_the_real_languages():
    """They are listed once, which must not be while a test has swapped the languages."""
    suggest_zones("Seoul")


@pytest.fixture(autouse=True)
def _same_boards_on_every_run():
    repeat_random_boards("tests")


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def app(tmp_path, clock):
    async with open_app(tmp_path / "applegame.db", clock, SECRET) as opened:
        opened.job_runner.effort = Effort(best_known=0.15, review=2)
        yield opened
