"""Skill on the page, in real Chromium at a phone's size."""

from testkit.support import play_daily, player, settle
from tests.web.tab import UPRIGHT

ANN, BOB, CAT = (player(n, name=name) for n, name in enumerate(("Ann", "Bob", "Cat"), 1))


async def test_skill_is_one_tap_from_the_leaderboard(browser, site, app, clock):
    for day in range(6):
        last = await play_daily(app, ANN)
        await play_daily(app, BOB, 35)
        if day > 3:
            await play_daily(app, CAT, 40)
        clock.advance(days=1)
    await settle(app)
    tab = await browser.open(site.url(ANN, last), UPRIGHT)
    await tab.sees("#verdict", "from this game")
    await tab.sees("#verdict", "expected to score")
    await tab.picture("skill-result")
    await tab.page.goto(f"{site.address}#/leaderboard")
    await tab.choose("Skill")
    await tab.sees("#leaders .own", "in 1 game")
    await tab.sees("#leaders", "provisional, 2 of 5 games")
    await tab.picture("skill-table")
    await tab.page.goto(f"{site.address}#/stats")
    await tab.sees(".tiles", "Daily skill")
    await tab.picture("skill-stats")
