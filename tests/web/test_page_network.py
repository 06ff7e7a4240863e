"""What the page shows, and keeps, when the network fails."""

import asyncio
import re

import pytest

from bot.features.practice import rules as practice_rules
from bot.features.races import rules as race_rules
from bot.play.games.moves import play_moves
from bot.play.games.views import view_game
from bot.web import socket_session
from engine import Game, play_greedy
from testkit.playing import clashing_moves
from testkit.support import open_daily, player
from tests.web.relay import Relay
from tests.web.tab import UPRIGHT

ANN = player(1)


@pytest.fixture
async def relay(site):
    async with Relay(site.port) as opened:
        yield opened


@pytest.fixture
async def daily(app):
    return await open_daily(app, ANN)


@pytest.fixture
def visit(browser, site, relay):
    """Opens a game through the relay. Gives the tab, the greedy moves and the score before each."""

    async def visit(view):
        url = f"http://127.0.0.1:{relay.port}/#{site.token(ANN, view)}"
        tab = await browser.open(url, UPRIGHT)
        game = play_greedy(await tab.board())
        return tab, game.moves, [position.score for position in game.history()]

    return visit


async def test_unsaved_moves_look_so_and_outlive_a_reload(visit, daily, relay, app):
    tab, moves, scores = await visit(daily)
    # Pulses still arrive, or the page would soon reconnect and save the moves.
    relay.passes_requests = False
    await tab.drag(*moves[:3])
    await tab.sees("#status", "Saving 3 moves")
    assert await tab.page.locator(".saving .unsaved").count() == scores[3]
    await tab.picture("saving")

    await tab.page.goto("about:blank")
    relay.cut()
    relay.mend()
    assert (await view_game(app, ANN, daily.record.id)).record.score == 0
    await tab.page.go_back()
    await tab.scores(scores[3])
    assert (await view_game(app, ANN, daily.record.id)).record.score == scores[3]
    assert await tab.page.locator("#alerts .alert:visible").count() == 0


async def test_a_hint_is_about_the_move_that_is_still_on_its_way(visit, app, monkeypatch):
    make_change = socket_session.make_change

    async def slowly(*arguments):
        await asyncio.sleep(1)
        return await make_change(*arguments)

    monkeypatch.setattr(socket_session, "make_change", slowly)
    tab, moves, _ = await visit(await practice_rules.begin(app, ANN))
    await tab.drag(moves[0])
    await tab.press("Hint")
    await tab.sees(".mark.better")


async def test_the_page_waits_a_minute_for_a_hint_or_a_review(visit, app):
    view = await practice_rules.begin(app, ANN)
    tab, moves, scores = await visit(view)
    await tab.drag(moves[0])
    await tab.scores(scores[1])
    await tab.page.evaluate("""() => {
        AbortSignal.timeout = (ms) => ms < 60000 ? AbortSignal.abort() : AbortSignal.any([]);
    }""")
    await tab.press("Hint")
    await tab.sees(".mark.better")
    await tab.finish()
    await tab.page.evaluate(f"location.hash = '/review/{view.record.id}'")
    await tab.sees("#summary")


async def test_waiting_moves_are_sent_from_another_game(visit, daily, relay, site, app):
    tab, moves, scores = await visit(daily)
    relay.cut()
    await tab.drag(*moves[:3])
    await tab.sees("#status", "3 moves are not saved yet")
    await tab.page.goto("about:blank")
    relay.mend()

    other = await practice_rules.begin(app, ANN)
    await tab.page.goto(f"http://127.0.0.1:{relay.port}/#{site.token(ANN, other)}")
    await tab.sees("h1", "Practice")
    watcher = await site.connect(site.token(ANN, daily), {"game": daily.record.id})
    if len(watcher.first["game"]["moves"]) < 3:
        await watcher.next(lambda frame: len(frame.get("game", {}).get("moves", [])) == 3)
    assert (await view_game(app, ANN, daily.record.id)).record.score == scores[3]


async def test_moves_left_by_a_closed_tab_are_sent_by_another(visit, daily, relay, app):
    first, _, _ = await visit(daily)
    second = await first.another()
    await second.board()
    _, *moves = clashing_moves(daily.game)
    relay.cut()
    await first.drag(*moves[:3])
    await first.sees("#status", "3 moves are not saved yet")
    await first.page.close()
    await second.drag(moves[3])
    await second.sees("#status", "1 move is not saved yet")
    relay.mend()
    await second.scores(Game.replay(daily.game.board, moves).score)
    assert set((await view_game(app, ANN, daily.record.id)).record.moves) == set(moves)
    assert await second.page.locator("#alerts .alert:visible").count() == 0


async def test_refused_moves_are_counted_and_explained_until_dismissed(
    visit, daily, relay, app, clock
):
    tab, _, _ = await visit(daily)
    relay.cut()
    spoilt, rival, *others = clashing_moves(daily.game)
    await tab.drag(others[0], spoilt, *others[1:])
    await tab.sees("#status", "4 moves are not saved yet. You can play on.")
    place = await tab.box("#board")
    await play_moves(app, ANN, [rival], daily.record.id)
    relay.mend()
    await tab.sees("#alerts", "1 move in Daily #1 was taken back. The game had moved on")
    await tab.picture("taken-back")
    assert await tab.box("#board") == place
    assert await tab.covered("#A1, #A10, #Q1, #Q10, #score, #finish, .alert") == []
    await tab.sees('[data-unsaved="0"]')
    elsewhere = await view_game(app, ANN, daily.record.id)
    assert elsewhere.record.moves == (rival, *others)
    assert await tab.board() == elsewhere.game.board
    await tab.press("Dismiss")

    relay.cut()
    await tab.drag(*(await tab.greedy_moves())[:6])
    await tab.sees("#status", "6 moves are not saved yet")
    clock.advance(hours=12)
    relay.mend()
    await tab.sees("#alerts", re.compile("6 moves in Daily #1 were taken back.*had ended"))
    await tab.scores(elsewhere.record.score)
    assert await tab.covered("#score, .alert, #result .button") == []
    await tab.picture("refused")
    await tab.press("Home")
    await tab.sees(".today")
    await tab.press("Dismiss")
    assert await tab.page.locator("#alerts .alert:visible").count() == 0
    assert (await view_game(app, ANN, daily.record.id)).game == elsewhere.game


async def test_offline_at_the_end_of_a_race_the_board_locks(visit, relay, app, clock):
    race = await race_rules.open_lobby(app, ANN, None, 1)
    contest = (await race_rules.start(app, ANN, race.id)).contest
    clock.advance(seconds=(contest.closes_at - app.now()).total_seconds() - 4)
    tab, moves, _ = await visit(await race_rules.open_game(app, ANN, race.id))
    relay.cut()
    await tab.sees("#timer", "0:00")
    await tab.loses(".playable")
    await tab.drag(moves[0])
    await tab.sees("#status", "Offline")
    await tab.scores(0)
    assert await tab.covered("#timer, #score, #status") == []

    clock.advance(seconds=5)
    relay.mend()
    await tab.sees("#result", "Time is up")


async def test_a_tab_that_sleeps_catches_up_when_it_wakes(visit, daily, relay, app):
    tab, moves, scores = await visit(daily)
    await tab.drag(moves[0])
    await tab.scores(scores[1])

    # Asleep, it misses a move, and its socket dies without a word.
    await tab.sleep()
    relay.stall()
    await play_moves(app, ANN, [moves[1]], daily.record.id)
    await tab.wake()
    await tab.scores(scores[2])
    assert len(tab.sockets) > 1
    await tab.drag(moves[2])
    await tab.scores(scores[3])


@pytest.mark.parametrize("lost", ["board.js", "play.css", "sign-in"])
async def test_a_failed_load_says_so_and_tries_again(browser, site, daily, lost):
    tab = await browser.open("about:blank")
    await tab.page.route(f"**/{lost}*", lambda route: route.abort())
    await tab.page.goto(site.url(ANN, daily))
    await tab.sees("#load-failed, .message p", re.compile("Trying again|cannot be reached"))
    await tab.page.unroute(f"**/{lost}*")
    await tab.loses("#load-failed")
    await tab.sees("#board")


async def test_a_load_that_keeps_failing_stops_and_says_what_to_do(browser, site, daily):
    tab, tries = await browser.open("about:blank"), []
    await tab.page.add_init_script(
        "const wait = setTimeout; window.setTimeout = (f, ms) => wait(f, ms < 5000 ? 20 : ms)"
    )
    tab.page.on("request", lambda each: each.is_navigation_request() and tries.append(each))
    await tab.page.route("**/main.js", lambda route: route.abort())
    await tab.page.goto(site.url(ANN, daily), wait_until="commit")
    await tab.sees("#load-stopped", "by the link that /daily gives you")
    await tab.picture("load-stopped")
    assert len(tries) == 4
    await tab.loses("#load-failed")
    await tab.page.unroute("**/main.js")
    await tab.page.reload()
    await tab.sees("#board")


async def test_a_page_whose_scripts_are_all_blocked_says_what_to_do(browser, site, daily):
    async def replace_policy(route):
        policy = {"Content-Security-Policy": "script-src 'none'", "Content-Type": "text/html"}
        await route.fulfill(body=await (await route.fetch()).body(), headers=policy)

    tab = await browser.open("about:blank")
    await tab.page.route(site.address, replace_policy)
    await tab.page.goto(site.url(ANN, daily))
    assert not await tab.page.is_visible("#never-started")
    await tab.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    await tab.sees("#never-started", "by the link that /daily gives you")
    await tab.picture("never-started")
    assert all("script-src 'none'" in fault for fault in browser.faults)
    browser.faults.clear()


async def test_a_screen_that_cannot_be_fetched_offers_to_try_again(visit, daily, relay):
    tab, _, _ = await visit(daily)
    await tab.press("Home")
    await tab.sees(".today")
    relay.cut()
    await tab.press("Help")
    await tab.sees(".message", "cannot be reached")
    relay.mend()
    await tab.press("Try again")
    await tab.sees(".lesson")

    await tab.press("Leaderboard")
    await tab.sees("#leaders")
    relay.cut()
    await tab.page.get_by_role("radio", name="Week").click()
    await tab.sees("label:has(:checked)", "Day")
    relay.mend()
    await tab.choose("Sprint")
    await tab.sees("#leaders h2", "Sprint #1")
