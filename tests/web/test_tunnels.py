"""From no settings to a drag in Chromium, through a stand-in tunnel that then dies and returns."""

import os
import sys

import pytest

from engine import play_greedy
from testkit.playing import open_daily
from testkit.standin.process import CHECKOUT
from testkit.terminal import Terminal
from testkit.tunnels import Tunnels
from tests.web.tab import UPRIGHT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal and a shell")


@pytest.fixture
def tunnels(tmp_path):
    return Tunnels(tmp_path / "tunnels")


@pytest.fixture
def alice(discord):
    return discord.add_guild().add_member("alice")


@pytest.fixture
async def terminal(discord, alice, tunnels, tmp_path):
    env = tunnels.env | {
        "PYTHONPATH": CHECKOUT,
        "APPLEGAME_DB": tmp_path / "applegame.db",
        "APPLEGAME_DISCORD_API": discord.api_url,
    }
    async with Terminal([sys.executable, "-m", "bot.cli", "run"], tmp_path, env) as opened:
        yield opened
        opened.press("\x03")
        assert await opened.exit_code() == 0
    assert not tunnels.is_running
    assert "Traceback" not in opened.screen
    assert discord.token not in opened.screen


async def answer_questions(terminal, discord, way):
    await terminal.answer("Paste the token", discord.token)
    await terminal.answer("Type a number", way)
    await terminal.answer("Type yes or no", "no")
    await terminal.sees("Dragging is on")
    await discord.until(lambda: "Ready as" in terminal.screen)


async def follow_link(browser, member):
    (url,) = (button.url for button in (await open_daily(member)).buttons if button.url)
    tab = await browser.open("about:blank", UPRIGHT)
    # Chromium has no way to add the stand-in's authority for one tab.
    await tab.devtools.send("Security.setIgnoreCertificateErrors", {"ignore": True})
    await tab.page.goto(url)
    return tab


async def drag_three(tab):
    """Returns the moves of a whole game, and its score before each."""
    game = play_greedy(await tab.board())
    scores = [position.score for position in game.history()]
    await tab.drag(*game.moves[:3])
    await tab.scores(scores[3])
    return game.moves, scores


async def test_cloudflared_returns_under_a_new_name(browser, discord, alice, tunnels, terminal):
    tunnels.install("cloudflared")
    await answer_questions(terminal, discord, "1")
    tab = await follow_link(browser, alice)
    moves, scores = await drag_three(tab)
    assert tab.page.url.startswith(first_address := tunnels.address)

    tunnels.crash()
    await tab.sees("#address-changed", "Get a fresh link in Discord, with /daily")
    await tab.board()
    await tab.drag(moves[3])
    await tab.sees("#address-changed", "1 unsaved move cannot follow you")
    await tab.picture("address-changed")
    assert await tab.covered("#A1, #Q10, #address-changed") == []
    await tab.page.click("#address-changed")
    await tab.loses("#address-changed")
    await terminal.sees("Dragging is on")
    assert tunnels.address != first_address

    tab = await follow_link(browser, alice)
    await tab.scores(scores[3])
    await tab.board()
    await tab.drag(moves[3])
    await tab.scores(scores[4])


async def test_tailscale_keeps_its_name(browser, discord, alice, tunnels, terminal):
    tunnels.install("tailscale")
    await answer_questions(terminal, discord, "2")
    tab = await follow_link(browser, alice)
    moves, scores = await drag_three(tab)

    tunnels.begin("signed-out")
    tunnels.crash()
    await tab.drag(moves[3])
    await tab.scores(scores[4], unsaved=1)
    assert await tab.page.text_content("#address-changed") == ""
    await terminal.sees("Dragging is off")
    tunnels.end("signed-out")
    await tab.scores(scores[4])
    assert len(tunnels.runs) == 2
