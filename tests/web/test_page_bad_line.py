"""A game on the player's own clock, in a real browser whose line fails."""

import asyncio
from datetime import timedelta

import pytest

from bot.features.sign_in.links import Target, TargetType
from bot.features.sprint import rules as sprint_rules
from bot.play.games import store as game_store
from bot.play.outages import rules as outage_rules
from engine import play_greedy
from testkit.support import player
from tests.web.relay import Relay
from tests.web.site import PATIENCE
from tests.web.tab import UPRIGHT

ANN = player(1, name="Ann")


@pytest.fixture
async def relay(site):
    async with Relay(site.port) as opened:
        yield opened


@pytest.fixture
async def tab(app, site, relay, browser):
    """At the sprint's Start screen."""
    await sprint_rules.status(app, ANN)
    token = site.links.token(ANN, Target(TargetType.SPRINT, 0))
    opened = await browser.open(f"http://127.0.0.1:{relay.port}/#{token}", UPRIGHT)
    await opened.sees("#start")
    return opened


async def own_view(app):
    return (await sprint_rules.status(app, ANN)).view


async def start(tab):
    """Plays one move, so that the socket is open. Gives a whole game and its scores."""
    await tab.press("Start")
    game = play_greedy(await tab.board())
    scores = [position.score for position in game.history()]
    await tab.drag(game.moves[0])
    await tab.scores(scores[1])
    return game.moves, scores


async def sleep_through(tab, clock, seconds):
    await tab.sleep(seconds)
    clock.advance(seconds=seconds)
    await tab.wake()


async def hold_four_moves_past_the_end(tab, relay, clock):
    moves, scores = await start(tab)
    await tab.stop_clock()
    relay.cut()
    await sleep_through(tab, clock, 30)
    await tab.drag(*moves[1:5])
    await sleep_through(tab, clock, 150)
    await tab.sees("#status", "if the bot was down, 4 unsaved moves will count")
    return moves, scores


async def test_a_stalled_socket_is_replaced_once_an_answer_is_overdue(tab, relay, app):
    moves, scores = await start(tab)
    relay.stall()
    await tab.page.clock.install()
    await tab.page.clock.pause_at(await tab.page.evaluate("Date.now() / 1000 + 1"))
    await tab.drag(*moves[1:5])
    await tab.scores(scores[5], unsaved=4)
    sockets = len(tab.sockets)
    async with tab.page.expect_websocket():
        await tab.page.clock.run_for(2500)
    await tab.scores(scores[5])
    assert len(tab.sockets) == sockets + 1
    assert (await own_view(app)).record.moves == moves[:5]


async def test_held_moves_count_at_their_own_times_once_the_bot_is_back(tab, relay, app, clock):
    began = app.now()
    moves, scores = await hold_four_moves_past_the_end(tab, relay, clock)
    await tab.sees("#timer", "0:00")
    await tab.drag(moves[5])
    await tab.scores(scores[5], unsaved=4)
    assert await tab.covered("#timer, #score, #status") == []
    await tab.picture("held")

    await outage_rules.report_outage(app, began)
    relay.mend()
    await tab.sees("#alerts", "4 moves in Sprint #1 have reached the bot, and count.")
    await tab.sees("#final-score", str(scores[5]))
    await tab.picture("held-counted")
    record = (await own_view(app)).record
    assert record.moves == moves[:5]
    for made_at in (await game_store.move_times(app.read().db, record.id))[1:]:
        assert timedelta(seconds=30) <= made_at - began < timedelta(seconds=60)


async def test_held_moves_count_only_once_the_bot_has_recorded_an_outage(tab, relay, app, clock):
    began = app.now()
    moves, scores = await hold_four_moves_past_the_end(tab, relay, clock)
    relay.mend()
    await tab.sees("#alerts", "4 moves in Sprint #1 were taken back. Your last moves reached")
    await tab.sees("#final-score", str(scores[1]))
    await tab.picture("held-refused")
    assert (await own_view(app)).record.moves == moves[:1]

    # A bot that has just woken may hear from the page before it notices its own sleep.
    await outage_rules.report_outage(app, began)
    await tab.sees("#alerts", "4 moves in Sprint #1 have reached the bot")
    assert await tab.page.locator("#alerts .alert:visible").count() == 1
    assert (await own_view(app)).record.moves == moves[:5]


async def test_held_moves_wait_while_the_bot_is_cut_off(tab, relay, app, clock, monkeypatch):
    began = app.now()
    moves, _ = await hold_four_moves_past_the_end(tab, relay, clock)
    monkeypatch.setattr(type(app.time), "is_up", False)
    relay.mend()
    async with asyncio.timeout(PATIENCE):
        while not any("time_unknown" in frame for frame in tab.heard):
            await tab.page.wait_for_timeout(50)
    await tab.sees("#status", "4 unsaved moves will count")
    await outage_rules.report_outage(app, began)
    await tab.sees("#alerts", "4 moves in Sprint #1 have reached the bot")
    assert (await own_view(app)).record.moves == moves[:5]


async def test_start_is_asked_again_when_its_answer_is_lost(tab, relay, app):
    relay.passes_replies = False
    await tab.press("Start")
    await tab.sees("#start-status", "your clock may be running")
    await tab.picture("start-overdue")
    assert await tab.covered("#start, #start-status") == []
    relay.cut()
    relay.mend()
    assert await tab.board() == (await own_view(app)).game.board


async def test_a_start_that_arrives_late_starts_no_clock(tab, relay, app, clock):
    relay.cut()
    await tab.press("Start")
    await tab.sees("#start-status", "Asking again")
    clock.advance(seconds=60)
    relay.mend()
    await tab.sees("#toast", "Your clock has not started")
    assert await own_view(app) is None
    await tab.loses("#start[aria-busy]")
    await start(tab)


async def test_a_start_screen_left_open_shows_what_it_will_start(tab, app, clock):
    await sleep_through(tab, clock, 20 * 3600)
    await tab.sees("h1", "Sprint #2")

    # This time the page has not noticed.
    clock.advance(days=1)
    await tab.press("Start")
    await tab.sees("h1", "Sprint #3")
    await tab.sees("#toast", "Your clock has not started")
    await tab.picture("start-next-day")
    assert await own_view(app) is None
