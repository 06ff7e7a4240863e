"""axe-core on every screen, in both themes, in Chromium at a phone's size."""

import pytest

from bot.features.practice import rules as practice_rules
from bot.features.races import rules as race_rules
from bot.play.games.moves import play_moves
from engine import generate
from testkit.coaching import careless_game
from testkit.playing import clashing_moves
from testkit.support import open_daily, play_daily, play_some, play_sprint, player, settle
from tests.web.audit import Audit
from tests.web.relay import Relay
from tests.web.tab import UPRIGHT

ANN, BOB = player(1, name="Ann"), player(2, name="Bob")


@pytest.fixture
def audit():
    return Audit()


async def test_faint_text_in_either_theme_and_a_nameless_button_are_noticed(audit, browser, site):
    tab = await browser.open(site.address, UPRIGHT)
    await audit.check(tab, ".message", "not signed in")
    assert audit.findings == []
    await tab.page.locator(".message h1").evaluate("""heading => {
        heading.style.color = "var(--line)";
        heading.after(document.createElement("button"));
    }""")
    await audit.check(tab, ".message")
    for expected in "light, color-contrast", "dark, color-contrast", "button-name":
        assert expected in "\n".join(audit.findings)


async def test_home_the_tables_and_the_sprint(audit, browser, site, app, clock):
    for _ in range(2):
        await play_daily(app, ANN, 9)
        await play_daily(app, BOB, 5)
        await play_sprint(app, clock, ANN, 2)
        clock.advance(days=1)
    await settle(app)
    await play_sprint(app, clock, BOB, 5)
    await race_rules.open_lobby(app, BOB, None, 2)
    tab = await browser.open(f"{site.address}#{site.home_token(ANN)}", UPRIGHT)
    await audit.check(tab, "#play-sprint")
    await tab.page.click("#masthead .account")
    await audit.check(tab, "dialog", "Playing as")
    await tab.page.keyboard.press("Escape")
    await tab.press("Leaderboard")
    await tab.press("Earlier")
    await audit.check(tab, "#leaders .own")
    await tab.choose("Skill")
    await audit.check(tab, "#leaders", "provisional")
    for label, selector in ("My stats", ".tiles"), ("Past games", ".rows"), ("Help", ".lesson"):
        await tab.press(label)
        await audit.check(tab, selector)

    await tab.page.goto(f"{site.address}#/start/sprint")
    await audit.check(tab, "#lobby input:checked")
    await tab.press("Start")
    await tab.drag(*(await tab.greedy_moves())[:2])
    await audit.check(tab, '[data-unsaved="0"] #racers', "Bob")
    await tab.finish()
    await audit.check(tab, "#pace figcaption")
    assert audit.findings == []


async def test_a_daily_on_a_bad_network_and_a_race(audit, browser, site, app, clock):
    daily = await open_daily(app, ANN)
    async with Relay(site.port) as relay:
        tab = await browser.open(
            f"http://127.0.0.1:{relay.port}/#{site.token(ANN, daily)}", UPRIGHT
        )
        await tab.board()
        spoilt, rival, other, *_ = clashing_moves(daily.game)
        await tab.page.click(".difficulty")
        await audit.check(tab, "dialog", "Stars say")
        await tab.page.keyboard.press("Escape")
        relay.cut()
        await tab.drag(spoilt, other)
        await audit.check(tab, "#status", "not saved yet")
        await play_moves(app, ANN, [rival], daily.record.id)
        relay.mend()
        await tab.sees("#alerts", "taken back")
        await tab.finish()
        await audit.check(tab, "#standings .own")
        await tab.press("Dismiss")

        await tab.press("Home")
        await tab.press("New race")
        await tab.sees("#lobby")
        race_id = int(tab.page.url.rpartition("/")[2])
        await race_rules.join(app, BOB, race_id)
        await audit.check(tab, "#standings", "Bob")
        await tab.press("Start")
        await audit.check(tab, "#lobby", "Get ready")
        clock.advance(seconds=120)
        await play_some(app, BOB, await race_rules.open_game(app, BOB, race_id), 3)
        await audit.check(tab, ".urgent #timer")
        clock.advance(seconds=15)
        await audit.check(tab, "#result", "Rematch")
    assert audit.findings == []


async def test_practice_and_the_coach(audit, browser, site, app):
    view = await practice_rules.begin(app, ANN, seed="apple")
    await play_moves(app, ANN, careless_game(0, generate("apple")).moves, view.record.id)
    tab = await browser.open(site.url(ANN, view), UPRIGHT)
    await audit.check(tab, "#result")
    await tab.press("Review")
    await audit.check(tab, ".coach-card")
    await tab.press("Watch")
    await audit.check(tab, "#caption")

    await tab.page.goto(f"{site.address}#/review/{view.record.id}")
    await tab.press("Try it from here")
    await audit.check(tab, "#status", "you played")
    await tab.press("New board")
    await audit.check(tab, "dialog", "Deal the board")
    assert audit.findings == []
