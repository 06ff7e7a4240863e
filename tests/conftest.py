import asyncio
import gc
import os
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from bot.core.app import open_app
from bot.core.database.connections import upgrade_copy
from bot.core.workers import process
from bot.play.places.zones import suggest_zones
from testkit import forking, warm_commands, warm_workers
from testkit.standin.launch import repeat_random_boards
from testkit.support import SECRET, FakeClock, skip_fsync

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# Workers give way to the bot, so tests that fill every core would starve them. Niceness stops
# at 19, so starting near that leaves the workers about level with the tests.
if hasattr(os, "nice"):
    os.nice(max(0, 16 - os.nice(0)))


def pytest_configure(config):
    # The cores are full already, so numpy's threads would only spin in each process that starts.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Under xdist, the first process starts them for all, and they load while the rest collect.
    if sys.platform == "linux" and not forking.is_serving():
        modules = dict.fromkeys(warm_commands.COMMANDS, warm_commands.__name__)
        modules[warm_workers.NAME] = warm_workers.__name__
        stack = ExitStack()
        config.add_cleanup(stack.close)
        stack.enter_context(
            forking.serving(modules, load_now=config.getoption("numprocesses", None))
        )


def pytest_collection_finish():
    # Otherwise every full collection of garbage walks through all that the tests have imported.
    gc.freeze()


@pytest.fixture(autouse=True)
def _warm_workers(request, monkeypatch):
    if request.node.get_closest_marker("cold_workers"):
        monkeypatch.delenv(forking.FOLDER, raising=False)
    elif forking.is_serving():
        monkeypatch.setattr(process, "spawn", warm_workers.spawn)


@pytest.fixture(scope="session")
def compiled_solver(request):
    """In a fresh checkout the warm workers' server is compiling it, so wait and not compile too."""
    if forking.is_serving() and hasattr(request.config, "workerinput"):
        warm_workers.wait_until_loaded()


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


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """It has had every migration. A copy is far quicker than running them again."""
    path = tmp_path_factory.mktemp("empty") / "applegame.db"
    asyncio.run(upgrade_copy(path))
    return path


@pytest.fixture
def database_file(tmp_path, empty_database):
    return Path(shutil.copy(empty_database, tmp_path))


@pytest.fixture
async def app(database_file, clock):
    async with open_app(database_file, clock, SECRET) as opened:
        await skip_fsync(opened)
        opened.job_runner.best_known_seconds = 0.15
        yield opened
