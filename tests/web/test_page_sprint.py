"""The sprint on the page: its routes, and then a real browser over a slow network."""

import json
import re

import pytest

from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.setup import rules as setup_rules
from bot.features.sign_in.links import Target, TargetType
from bot.features.sprint import rules as sprint_rules
from bot.play.games.moves import play_moves
from bot.play.outages import rules as outage_rules
from bot.web.routes import ROUTES
from engine import play_greedy
from testkit.support import SERVER, open_daily, play_sprint, player
from tests.web.relay import Relay
from tests.web.tab import SIDEWAYS, UPRIGHT

ANN, BOB = player(1, name="Ann"), player(2, name="Bob")
DELAY = 0.2


@pytest.fixture
async def token(app, site):
    """From the link that `/sprint` gives."""
    await sprint_rules.status(app, ANN)
    return site.links.token(ANN, Target(TargetType.SPRINT, 0))


@pytest.fixture
async def relay(site):
    async with Relay(site.port, delay=DELAY) as opened:
        yield opened


@pytest.fixture
def slow_url(relay, token):
    return f"http://127.0.0.1:{relay.port}/#{token}"


async def own_view(app):
    return (await sprint_rules.status(app, ANN)).view


async def started(browser, url):
    tab = await browser.open(url, UPRIGHT)
    await tab.press("Start")
    return tab, await tab.greedy_moves()


async def test_no_route_or_socket_shows_the_board_before_start(app, clock, site, token):
    bobs = (await play_sprint(app, clock, BOB, 5)).record
    answers = [await site.sign_in(token), await site.call(token, "POST", "today/sprint")]
    # Signing out would end the link, so it comes last.
    for each in sorted(ROUTES, key=lambda each: each.path == "sign-out"):
        if each.path == "sign-out":
            answers.append((await site.connect(token, {"game": bobs.id})).first)
        path = each.path.format(id=bobs.id, kind="sprint")
        answers.append(await site.call(token, each.method, f"{path}?game=sprint"))

    sent = json.dumps(answers)
    assert "Sprint #1" in sent
    first_row = list(bobs.deal.board.digits[:17])
    for secret in (str(first_row)[1:-1], bobs.deal.board.line[:17], bobs.deal.seed):
        assert secret not in sent
    assert await own_view(app) is None


async def test_start_answers_with_the_board_and_ghosts_hold_no_move(app, clock, site, token):
    bobs = (await play_sprint(app, clock, BOB, 5)).record
    answer = await site.post(token, "today/sprint", start=True)
    game = answer["state"]["game"]
    assert game["start"] == list(bobs.deal.board.digits)
    assert game["closesAt"] - answer["now"] == 120_000
    paces = await site.get(token, f"games/{game['id']}/paces")
    assert paces == {"own": [0] * 121, "ghosts": [{"name": "Bob", "pace": [bobs.score] * 121}]}

    assert await site.post(site.home_token(BOB), "ghost", ghost=False) == {"ghost": False}
    assert (await site.get(token, f"games/{game['id']}/paces"))["ghosts"] == []


async def test_a_race_in_another_tab_leaves_moves_with_the_sprint(app, clock, site, token):
    race = await race_rules.open_lobby(app, ANN, None, 2)
    view = await sprint_rules.start(app, ANN)
    await race_rules.start(app, ANN, race.id)
    clock.advance(seconds=10)
    assert (await site.connect(token, {"race": race.id})).first["game"]
    result = await play_moves(app, ANN, play_greedy(view.game.board).moves[:1])
    assert (result.view.record.id, result.played) == (view.record.id, 1)


async def test_a_move_at_119_5_seconds_counts_and_one_at_122_does_not(
    app, clock, browser, relay, slow_url
):
    """Both clocks stand still, and are set to each moment, so a slow machine changes nothing."""
    tab, (in_time, late, *_) = await started(browser, slow_url)
    await tab.stop_clock()
    clock.advance(seconds=119.5)
    await tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await tab.sees("#timer", "0:01")
    clock.advance(seconds=DELAY)
    await tab.drag(in_time)
    await tab.sees('[data-unsaved="0"] #score:not(:text-is("0"))')
    counted = (await own_view(app)).record
    assert counted.moves == (in_time,)

    # The page is kept from hearing that time is up, or it would send nothing.
    relay.replies_may_pass.clear()
    clock.advance(seconds=2.5)
    await tab.drag(late)
    await tab.sees('[data-unsaved="1"]')
    relay.replies_may_pass.set()
    await tab.sees("#alerts", "do not count")
    await tab.sees("#result", "Time is up")
    await tab.sees("#final-score", str(counted.score))
    assert (await own_view(app)).record == counted


async def test_nothing_gives_more_time_or_a_second_attempt(app, clock, site, browser, slow_url):
    tab, moves = await started(browser, slow_url)
    await tab.drag(moves[0])
    await tab.sees('[data-unsaved="0"] #score:not(:text-is("0"))')
    before = (await own_view(app)).record
    clock.advance(seconds=100)

    await tab.page.add_init_script("const real = Date.now; Date.now = () => real() - 3_600_000;")
    await tab.page.reload()
    second = await browser.open(
        f"{slow_url.partition('#')[0]}#{site.links.token(ANN, Target(TargetType.SPRINT))}", UPRIGHT
    )
    for each in (tab, second):
        await each.scores(before.score)
        await each.stop_clock()
        assert await each.page.inner_text("#timer") <= "0:20"
        await each.sees("#timer", re.compile("0:20|0:1[1-9]"))
    assert (await own_view(app)).record == before

    await privacy_rules.erase(app, ANN.user_id)
    await tab.sees(".message")
    clock.advance(seconds=1)
    await open_daily(app, ANN)
    again = site.home_token(ANN)
    status, answer = await site.call(again, "POST", "today/sprint", start=True)
    assert (status, answer["error"]["code"]) == (409, "attempt_spent")


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
async def test_from_home_past_the_ghosts_to_the_chart(app, clock, site, browser, size):
    await play_sprint(app, clock, ANN, 1)
    clock.advance(days=1)
    for number, (name, gap) in enumerate([("Bob", 3), ("Christabel", 4), ("Di", 7)], 2):
        who = player(number, name=name)
        view = await sprint_rules.start(app, who)
        for move in play_greedy(view.game.board).moves[: 119 // gap]:
            clock.advance(seconds=gap)
            await play_moves(app, who, [move])
        clock.advance(minutes=3)
    tab = await browser.open(f"{site.address}#{site.home_token(ANN)}", size)
    await tab.sees("#play-sprint")
    await tab.page.locator("#play-sprint").scroll_into_view_if_needed()
    await tab.picture(f"sprint-home-{size[0]}")
    await tab.page.click("#play-sprint")
    await tab.sees("#lobby input:checked")
    await tab.picture(f"sprint-start-{size[0]}")
    assert await tab.covered("#start") == []
    assert await own_view(app) is None

    await tab.press("Start")
    moves = await tab.greedy_moves()
    await tab.sees("#racers", "Christabel")
    clock.advance(seconds=40)
    await tab.drag(*moves[:8])
    await tab.sees('[data-unsaved="0"] #racers .score-row:first-child', "Bob")
    await tab.picture(f"sprint-ghosts-{size[0]}")
    assert await tab.page.locator("#racers .score-row").count() == 4
    assert await tab.covered("#racers .score-row, #timer") == []

    await outage_rules.report_outage(app, clock.now)
    await tab.finish()
    await tab.sees("#record", "A personal best!")
    await tab.sees("#verdict", "Your score stands")
    await tab.page.locator("#pace figcaption", has_text="Di").wait_for(state="attached")
    await tab.picture(f"sprint-result-{size[0]}")
    assert await tab.covered("#result .actions .button") == []
    await tab.press("More")
    await tab.sees("dialog figcaption", "Di")
    await tab.press("Close")

    await tab.press("Leaderboard")
    await tab.sees("main", "Sprint #2")
    await tab.press("My stats")
    await tab.sees("dt", "Best in 120 seconds")
    await tab.picture(f"sprint-stats-{size[0]}")


async def test_a_link_to_a_sprint_that_is_turned_off_says_so(app, site, browser, token):
    await setup_rules.change(app, SERVER, sprint=False)
    await (await browser.open(f"{site.address}#{token}")).sees("main", "turned off in this server")
