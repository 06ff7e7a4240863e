import signal
import sys
from datetime import UTC, datetime, timedelta

import pytest

from testkit.standin import BotExitedError, BotProcess
from testkit.standin.process import CHECKOUT


def bare_bot(standin, directory, **env):
    command = [sys.executable, "-m", "testkit.standin.barebot"]
    return BotProcess(standin, directory, command=command, env={"PYTHONPATH": CHECKOUT, **env})


async def test_a_process_is_killed_started_again_and_stopped(standin, alice, tmp_path):
    async with bare_bot(standin, tmp_path, GREETING="hello") as process:
        await alice.slash("board")
        assert await process.kill() == -signal.SIGKILL
        await process.start()
        assert (await alice.slash("board", row=2)).message.content == "row 2"
        assert await process.stop() == 0
        assert process.log.count("logged in hello") == 2
    assert standin.violations == []


async def test_a_process_that_dies_shows_its_log(standin, tmp_path):
    process = BotProcess(standin, tmp_path, command=[sys.executable, "-c", "exit('no token')"])
    with pytest.raises(BotExitedError, match="exited with 1:\nno token"):
        await process.start()


CLOCK_TELLER = """
import time
from bot.core.time import clock

def main(arguments):
    while True:
        print(*arguments, f"{clock.system_clock():%F %H}")
        time.sleep(0.02)
"""


async def test_the_launcher_moves_the_clock_of_a_running_process(standin, tmp_path):
    # In the bot's place, a package that does nothing but tell the time.
    for path, source in {"bot/cli/main.py": CLOCK_TELLER, "bot/core/time/clock.py": ""}.items():
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(source)
    (tmp_path / "bot/__init__.py").touch()
    now = datetime(2030, 1, 1, 23, tzinfo=UTC)
    env = {"PYTHONPATH": tmp_path, "STANDIN_BOARDS": None, "STANDIN_FORKS": None}
    process = BotProcess(standin, tmp_path, now=now, env=env)
    await process.start(wait=False)
    try:
        await standin.until(lambda: "run 2030-01-01 23" in process.log)
        process.advance(timedelta(hours=2))
        await standin.until(lambda: "run 2030-01-02 01" in process.log)
        assert process.now - now >= timedelta(hours=2)
    finally:
        await process.kill()
