"""The real bot, running stand-ins for the tunnel programs."""

import os
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.core.app import open_app
from bot.core.time.clock import system_clock
from bot.features.sprint import rules as sprint_rules
from bot.play.players.model import Player
from bot.web.probe import ProbeError, probe
from testkit.playing import moves_on, open_daily, score_in, send_move
from testkit.standin import BotProcess
from testkit.support import free_port
from testkit.tunnels import CONSENT_LINK, Tunnels

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins start from a shell script")


@pytest.fixture
def tunnels(tmp_path):
    return Tunnels(tmp_path / "tunnels")


@pytest.fixture
def bot_with(discord, guild, tmp_path, tunnels):
    def make(program, **env):
        env |= tunnels.hasty_env | {"APPLEGAME_TUNNEL": program}
        return BotProcess(discord, tmp_path, env=env, ready_text="Ready as")

    return make


async def logged(bot, text, times=1):
    await bot.discord.until(lambda: bot.log.count(text) >= times, within=60)


async def says(member, name):
    return (await member.slash(name)).message.text


def links_on(message):
    return [button.url.partition("/#")[0] for button in message.buttons if button.url]


async def test_a_missing_program_leaves_typing_and_is_used_once_installed(bot_with, tunnels, alice):
    async with bot_with("cloudflared") as bot:
        await logged(bot, "Dragging needs cloudflared, which is not on PATH.")
        board = await open_daily(alice)
        assert links_on(board) == []
        assert "Dragging is unavailable just now. You can still type" in board.text
        assert "The page is unavailable just now" in await says(alice, "sprint")
        assert "tunnel is down" in await says(alice, "setup")
        assert score_in((await send_move(alice, moves_on(board)[0])).message) > 0
        code, report = await bot.run_beside("doctor")
        assert (code, "PROBLEM  Dragging needs cloudflared" in report) == (1, True)

        tunnels.install("cloudflared")
        await logged(bot, "Dragging is on")
        assert links_on(await open_daily(alice)) == [tunnels.address]
        assert "unavailable" not in (await open_daily(alice)).text
        assert "Dragging: on, but links stop working" in await says(alice, "setup")
        code, report = await bot.run_beside("doctor")
        assert (code, f"socket answer at {tunnels.address}/" in report) == (0, True), report
        assert "DISCORD_TOKEN" not in tunnels.runs[0]["environment"]
        assert bot.log.count("not on PATH") == 1

        assert await bot.stop() == 0
        assert not tunnels.is_running
        assert "The page was not checked" in (await bot.run_beside("doctor"))[1]


@pytest.mark.parametrize("program", ["cloudflared", "tailscale"])
async def test_a_tunnel_that_loses_the_network_offers_no_link(bot_with, tunnels, alice, program):
    tunnels.install(program)
    async with bot_with(program) as bot:
        await logged(bot, "Dragging is on")
        async with open_app(bot.database, system_clock) as app:
            await sprint_rules.start(app, Player(alice.guild.id, 7, "sprinter"))
        tunnels.begin("offline")
        await logged(bot, "Dragging is off until the tunnel is back")
        assert links_on(await open_daily(alice)) == []
        assert "PROBLEM  The tunnel is not up" in (await bot.run_beside("doctor"))[1]
        code, report = await bot.run_beside("health")
        assert (code, "the tunnel is down" in report) == (1, True)
        with closing(sqlite3.connect(bot.database)) as db:
            found = db.execute("SELECT interrupted FROM games WHERE kind = 'sprint'").fetchall()
        assert found == [(1,)]

        tunnels.end("offline")
        await logged(bot, "Dragging is on", times=2)
        assert links_on(await open_daily(alice)) == [tunnels.address]
        assert len(tunnels.runs) == 1
        assert (await bot.run_beside("health"))[0] == 0

        # A bot that is killed cannot tidy up, and must still leave nothing open.
        await bot.kill(children=False)
        await bot.discord.until(lambda: not tunnels.is_running)


async def test_a_first_funnel_says_how_to_sign_in_and_then_how_to_consent(bot_with, tunnels):
    tunnels.install("tailscale")
    tunnels.begin("signed-out")
    tunnels.begin("needs-consent")
    async with bot_with("tailscale") as bot:
        await logged(bot, 'saying "Logged out."')
        assert "Sign in with `tailscale up`" in bot.log
        tunnels.end("signed-out")
        await logged(bot, f"allow Funnel. Open {CONSENT_LINK}")
        tunnels.end("needs-consent")
        await logged(bot, "Dragging is on")
        assert f"Dragging is on, at {tunnels.address}/" in bot.log


async def test_an_address_of_ones_own_wins(bot_with, tunnels, alice):
    tunnels.install("cloudflared")
    port = free_port()
    address = f"http://127.0.0.1:{port}/apples"
    async with bot_with("cloudflared", APPLEGAME_WEB_URL=address, APPLEGAME_WEB_BIND=port) as bot:
        assert links_on(await open_daily(alice)) == [address]
        assert "Dragging: on\n" in await says(alice, "setup")
        await bot.discord.until(bot.database.with_name("applegame.db.alive").exists)
        assert f"socket answer at {address}/" in (await bot.run_beside("doctor"))[1]
        assert tunnels.runs == []


@pytest.mark.parametrize(
    ("status", "body", "advice"),
    [
        (502, "", "status 502.*leads to the port"),
        (200, "Welcome to nginx!", "some other page"),
        (200, '<script id="messages">', "Have the proxy pass WebSockets"),
    ],
)
async def test_a_proxy_that_is_set_up_wrongly_is_told_apart(status, body, advice):
    async def answer(_):
        return web.Response(status=status, text=body)

    proxy = web.Application()
    proxy.router.add_get("/{path:.*}", answer)
    async with TestServer(proxy) as server:
        with pytest.raises(ProbeError, match=advice):
            await probe(f"http://127.0.0.1:{server.port}")


async def test_the_doctor_says_what_an_activity_lacks(bot_with, discord):
    async def report(program):
        bot = bot_with(program, DISCORD_CLIENT_SECRET="a client secret")
        return (await bot.run_beside("doctor"))[1]

    assert "it needs a lasting address" in await report("cloudflared")
    assert "Turn on Enable Activities" in await report("tailscale")
    discord.enable_activities()
    assert "The Activity is enabled" in await report("tailscale")
