"""A pacer on the page, and the way from one timed board to the next."""

import re

from bot.core.tasks import in_background
from bot.features.pacers.planner import Planner
from testkit.support import open_daily, player
from tests.web.tab import UPRIGHT

ANN = player(1, name="Ann")


async def test_from_home_past_a_pacer_to_the_next_board(app, clock, site, browser):
    await open_daily(app, ANN)
    tab = await browser.open(f"{site.address}#{site.home_token(ANN)}", UPRIGHT)
    await tab.press("New board")
    await tab.page.get_by_role("switch", name="Against the clock").check()
    await tab.choose("3★")
    await tab.sees("#counts", "cannot be a personal best")
    await tab.choose("Any")
    await tab.choose("100")
    await tab.sees("#counts", "It can be a personal best")
    await tab.picture("rivals-home")
    await tab.press("Deal the board")

    # The board is played before the pacer's line exists, and does not move when it comes.
    moves, place = await tab.greedy_moves(), await tab.box("#board")
    await tab.sees("#racers", "🤖 Pacer 100")
    clock.advance(seconds=30)
    await tab.drag(*moves[:2])
    async with in_background(app.part(Planner).run()):
        await tab.sees("#racers .score-row:not(.own) b", re.compile("[1-9]"))
    assert await tab.box("#board") == place
    await tab.picture("rivals-playing")
    await tab.finish()
    await tab.sees("#verdict", "Pacer 100 won")
    await tab.sees("#pace figcaption", "Pacer 100")
    await tab.picture("rivals-result")
    assert await tab.covered("#result .actions .button") == []

    await tab.press("Try again")
    await tab.sees("#racers", "Your ghost")
    await tab.sees("#status", "cannot be a personal best")
    await tab.picture("rivals-again")
    before = await tab.board()
    await tab.page.keyboard.press("n")
    await tab.sees("#status", "Drag a box")
    await tab.sees("#timer")
    assert await tab.board() != before

    await tab.page.goto(f"{site.address}#/")
    await tab.page.click("#new-race")
    await tab.choose("120")
    await tab.sees("#standings", "🤖 Pacer 120")
    await tab.picture("rivals-lobby")
    assert await tab.covered("#lobby .actions .button") == []
