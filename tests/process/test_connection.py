import asyncio
from contextlib import asynccontextmanager, suppress

import pytest
import yarl
from discord.gateway import DiscordWebSocket

from bot.discord import connection
from testkit.playing import moves_on, open_daily, score_in, send_move
from testkit.standin import StandIn


@asynccontextmanager
async def connecting(discord, app):
    task = asyncio.create_task(connection.stay_connected(app, discord.token, None, lambda: None))
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(connection, "FIRST_WAIT_SECONDS", 0.01)

    # discord.py leaves five seconds between one identify and the next.
    async def no_pause(*arguments, **options):
        pass

    monkeypatch.setattr(connection.AppleBot, "before_identify_hook", no_pause)


def waits(caplog):
    return [record.args[-1] for record in caplog.records if "Trying again" in record.msg]


@pytest.mark.parametrize("loss", ["disconnect", "cut", "ask_to_reconnect"])
async def test_a_move_made_while_disconnected_is_played_on_resuming(discord, bot, alice, loss):
    board = await open_daily(alice)
    move = moves_on(board)[0]
    getattr(discord.gateway, loss)()
    reply = await send_move(alice, move)
    assert score_in(reply.message) > 0
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)


async def test_a_new_session_goes_to_the_gateway_that_the_api_named(
    discord, app, alice, monkeypatch
):
    async with StandIn() as default:
        default.gateway.refusing = True
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(default.gateway_url))
        async with connecting(discord, app):
            await discord.until(lambda: discord.gateway.connected)
            discord.gateway.disconnect(resumable=False)
            await discord.until(lambda: discord.gateway.identifies == 2)
            assert "Daily #1" in (await open_daily(alice)).text
    assert default.gateway.refused == 0


async def test_a_gateway_that_refuses_is_tried_ever_more_slowly(discord, app, alice, caplog):
    discord.gateway.refusing = True
    async with connecting(discord, app):
        await discord.until(lambda: len(waits(caplog)) >= 2)
        discord.gateway.refusing = False
        await discord.until(lambda: discord.gateway.connected)
        assert "Daily #1" in (await open_daily(alice)).text
    assert waits(caplog)[:2] == [0.01, 0.02]


@pytest.mark.parametrize("route", ["GET /users/@me", "GET /gateway/bot"])
@pytest.mark.parametrize("status", [503, None])
async def test_an_api_that_is_down_at_the_start_is_waited_for(
    discord, app, alice, caplog, route, status
):
    if status:
        discord.faults.fail(route, status, times=None)
    else:
        discord.faults.drop(route, times=None)
    async with connecting(discord, app):
        await discord.until(lambda: len(waits(caplog)) >= 3)
        discord.faults.clear()
        await discord.until(lambda: discord.gateway.connected)
        assert "Daily #1" in (await open_daily(alice)).text
    assert waits(caplog)[:3] == [0.01, 0.02, 0.04]


async def test_each_shard_serves_its_servers(discord, app):
    discord.gateway.shards = 2
    players = [discord.add_guild().add_member("player") for _ in range(2)]
    async with connecting(discord, app):
        await discord.until(lambda: discord.gateway.connected)
        for player in players:
            assert "Daily #1" in (await open_daily(player)).text
