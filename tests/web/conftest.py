import asyncio
import logging
import os
import signal
import subprocess
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import aiohttp
import pytest
import pytest_asyncio

from testkit.standin import BotProcess, StandIn
from testkit.support import free_port, without_capability
from tests.web.programs import lacking, program
from tests.web.relay import Relay
from tests.web.site import PATIENCE, open_site
from tests.web.tab import Browser

NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)
_TEST_FLAGS = (
    "--headless",
    "--no-sandbox",
    "--mute-audio",
    "--hide-scrollbars",
    "--remote-debugging-port=0",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    # Tests play these hosts through a proxy on loopback, and must never reach the real ones.
    "--host-resolver-rules=MAP discord.com ~NOTFOUND, MAP *.discordsays.com ~NOTFOUND",
    # Each new window would spend over a CPU-second on the address bar's menus.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
    "--disable-back-forward-cache",
    "--disable-background-timer-throttling",
    "--disable-audio-output",
    # No page lives long enough to repay the optimising compilers, or frequent garbage collection.
    "--js-flags=--no-turbofan --no-maglev --single-threaded --min-semi-space-size=16",
)


@pytest.fixture(scope="session")
def chromium_address(tmp_path_factory):
    """One Chromium for all the tests. The headless shell is the same engine, with no windows."""
    try:
        from bot.lab.collect.browser import QUIET_FLAGS
    except ImportError:
        lacking("Playwright")
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser")
    profile = tmp_path_factory.mktemp("chromium")
    command = [chromium, *QUIET_FLAGS, *_TEST_FLAGS, f"--user-data-dir={profile}", "about:blank"]
    # As root it would raise its own priority, and starve the tests that run beside it.
    command = [*without_capability("sys_nice"), *command]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    # Debian's command is a script, which passes no signal on.
    with subprocess.Popen(command, process_group=0, **quiet) as process:
        try:
            announcement, deadline = profile / "DevToolsActivePort", time.monotonic() + PATIENCE
            while not (announcement.exists() and (words := announcement.read_text().split())):
                assert process.poll() is None, "Chromium stopped as it started"
                assert time.monotonic() < deadline, "Chromium did not start"
                time.sleep(0.05)
            yield f"http://127.0.0.1:{words[0]}"
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.fixture
def _function_scoped_runner(_session_scoped_runner):
    """These tests share one event loop, because Playwright is slow to start and is tied to one.

    This replaces a fixture of pytest-asyncio's, which can only set fixtures' loops for all folders.
    """
    runner = _session_scoped_runner
    before = asyncio.all_tasks(runner.get_loop())
    yield runner
    if left := asyncio.all_tasks(runner.get_loop()) - before:
        for task in left:
            task.cancel()
        runner.run(asyncio.wait(left))


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium(chromium_address):
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        yield await playwright.chromium.connect_over_cdp(chromium_address)


@pytest.fixture
async def browser(chromium):
    """Real Chromium. A script error, or anything that the page's policy blocks, fails the test."""
    before, opened = chromium.contexts, Browser(chromium)
    yield opened
    for context in chromium.contexts:
        if context not in before:
            await context.close()
    assert opened.faults == []


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def serve(app, http, caplog):
    """Starts the web server alone, on the test's app and clock."""
    app.job_runner.best_known_seconds = 0.05
    async with AsyncExitStack() as stack:
        yield lambda **options: stack.enter_async_context(open_site(app, http, **options))
    logged = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not logged, "\n".join(map(caplog.handler.format, logged))


@pytest.fixture
async def site(serve):
    return await serve()


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        # These tests share the processor with a browser, and are not about Discord's deadlines.
        standin.ack_deadline = standin.patience = 60
        yield standin
    assert standin.violations == []


@pytest.fixture
def guild(discord):
    return discord.add_guild()


@pytest.fixture
async def relay():
    async with Relay(free_port()) as opened:
        yield opened


@pytest.fixture
async def bot(discord, guild, relay, tmp_path):
    """Behind the relay, and under a path prefix."""
    settings = {
        "APPLEGAME_WEB_URL": f"http://127.0.0.1:{relay.port}/games/apple/",
        "APPLEGAME_WEB_BIND": f"127.0.0.1:{relay.target_port}",
        "STANDIN_SEARCH_SECONDS": "0.1",
    }
    async with BotProcess(discord, tmp_path, now=NOON, env=settings) as process:
        yield process
    assert "Traceback" not in process.log
    for message in guild.channel.messages:
        # A public address holds no secret.
        assert all("/#/in/" in button.url for button in message.buttons if button.url)
