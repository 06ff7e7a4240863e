"""The tunnel's supervisor, with its waits shortened, against stand-ins on loopback."""

import asyncio
import os
import ssl
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.core.tasks import in_background
from bot.tunnel import watch
from bot.tunnel.programs import TUNNELS
from bot.tunnel.supervisor import Supervisor
from testkit.tunnels import EDGE_ERROR, Tunnels

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins start from a shell script")


class Page:
    """Answers with each of `statuses` in turn, and then with 200."""

    def __init__(self):
        self.statuses = []
        self.addresses = asyncio.Queue()

    async def answer(self, _):
        return web.Response(status=self.statuses.pop(0) if self.statuses else 200)

    async def next_address(self):
        return await asyncio.wait_for(self.addresses.get(), 60)


@pytest.fixture
def tunnels(tmp_path, monkeypatch):
    made = Tunnels(tmp_path)
    monkeypatch.setenv("PATH", str(made.env["PATH"]))
    trusting = ssl.create_default_context(cafile=made.env["SSL_CERT_FILE"])
    monkeypatch.setattr("aiohttp.connector._SSL_CONTEXT_VERIFIED", trusting)
    monkeypatch.setattr(watch, "ASK_WHILE_UP_SECONDS", 0.05)
    monkeypatch.setattr(watch, "ASK_IN_DOUBT_SECONDS", 0.05)
    return made


@asynccontextmanager
async def supervised(tunnels, program, statuses=()):
    tunnels.install(program)
    page, site = Page(), web.Application()
    page.statuses += statuses
    site.router.add_get("/", page.answer)
    async with TestServer(site) as server:
        local = f"http://127.0.0.1:{server.port}"
        async with in_background(Supervisor(TUNNELS[program], local, page.addresses.put).run()):
            yield page


@pytest.mark.parametrize("program", TUNNELS)
async def test_a_stuck_program_is_started_again(tunnels, monkeypatch, caplog, program):
    tunnels.begin("no-udp")
    async with supervised(tunnels, program) as page:
        assert await page.next_address() == tunnels.address
        with monkeypatch.context() as haste:
            haste.setattr(watch, "STUCK_SECONDS", 0)
            tunnels.stick()
            assert await page.next_address() is None
            while "is stuck" not in caplog.text:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert await page.next_address() == tunnels.address
        assert len(tunnels.runs) == 2
        with pytest.raises(ProcessLookupError):
            os.kill(tunnels.runs[0]["pid"], 0)
    if program == "cloudflared":
        assert f"cloudflared is not connected: {EDGE_ERROR}" in caplog.text
        assert f'is stuck, saying "{EDGE_ERROR}"' in caplog.text


async def test_only_three_misses_in_a_row_are_an_outage(tunnels):
    async with supervised(tunnels, "tailscale") as page:
        address = await page.next_address()
        page.statuses += [502, 502, 200, 502, 502, 200, 502, 502, 502]
        assert await page.next_address() is None
        assert page.statuses == []
        assert await page.next_address() == address
        assert len(tunnels.runs) == 1


async def test_an_address_that_this_machine_cannot_see_is_still_offered(tunnels, monkeypatch):
    monkeypatch.setattr(watch, "WAIT_FOR_NAME_SECONDS", 0)
    async with supervised(tunnels, "tailscale", [403] * 1000) as page:
        assert await page.next_address() == tunnels.address
        assert page.statuses
