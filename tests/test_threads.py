import asyncio
import contextvars
import subprocess
import sys
import threading

import pytest

from bot.core import threads
from testkit.standin.process import CHECKOUT

POOLS = {"boards": threads.BOARDS, "quick": threads.QUICK, "slow": threads.SLOW}


@pytest.mark.parametrize("name", POOLS)
async def test_work_runs_on_the_named_thread_in_its_callers_context(name):
    language = contextvars.ContextVar("language", default="en")

    async def ask(chosen):
        language.set(chosen)
        return await POOLS[name].run(lambda: (language.get(), threading.current_thread().name))

    answers = await asyncio.gather(ask("ko"), ask("fr"))
    assert [seen for seen, _ in answers] == ["ko", "fr"]
    assert all(thread.startswith(name) for _, thread in answers)


async def test_a_queue_of_slow_work_holds_up_no_board_and_no_name_lookup():
    done = threading.Event()
    queue = asyncio.gather(*(threads.SLOW.run(done.wait, 60) for _ in range(100)))
    await asyncio.sleep(0)
    try:
        async with asyncio.timeout(30):
            assert await threads.BOARDS.run(sum, [4, 6]) == 10
            assert await threads.QUICK.run(sum, [4], start=6) == 10
            assert await asyncio.get_running_loop().getaddrinfo("localhost", 80)
    finally:
        done.set()
    assert all(await queue)


async def test_the_event_loop_goes_on_while_a_slow_board_is_drawn():
    loop_ran = threading.Event()
    asyncio.get_running_loop().call_soon(loop_ran.set)
    assert await threads.BOARDS.run(loop_ran.wait, 30)


@pytest.mark.parametrize("name", POOLS)
async def test_an_error_reaches_the_caller(name):
    with pytest.raises(ValueError, match="apple"):
        await POOLS[name].run(int, "apple")


def test_ruff_refuses_the_default_pool():
    checked = subprocess.run(
        [sys.executable, "-m", "ruff", "check", "--stdin-filename", "bot/example.py"],
        input="import asyncio\n\nasyncio.to_thread(print)\n",
        capture_output=True,
        text=True,
        cwd=CHECKOUT,
    )
    assert "`asyncio.to_thread` is banned" in checked.stdout


def test_nothing_else_hands_work_to_the_event_loops_executor():
    """Ruff cannot ban a method."""
    sources = {path: path.read_text(encoding="utf-8") for path in CHECKOUT.glob("bot/**/*.py")}
    assert sources
    assert [path for path, text in sources.items() if "run_in_executor" in text] == []
