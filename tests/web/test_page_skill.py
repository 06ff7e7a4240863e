"""Skill on the page, in real Chromium at a phone's size."""

import re

from bot.features.races import rules as race_rules
from testkit.support import play_daily, play_some, player, settle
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


async def test_a_latecomer_is_listed_without_a_place(browser, site, app, clock):
    race = await race_rules.open_lobby(app, BOB, None, 2)
    await race_rules.join(app, CAT, race.id)
    await race_rules.start(app, BOB, race.id)
    clock.advance(seconds=15)
    won = await play_some(app, BOB, await race_rules.open_game(app, BOB, race.id), 2)
    late = await play_some(app, ANN, await race_rules.open_game(app, ANN, race.id), 9)
    clock.advance(minutes=3)
    tab = await browser.open(f"{site.address}#{site.race_token(ANN, race)}", (390, 664))
    await tab.sees("#verdict", "You came late")
    await tab.sees("#standings li:first-child", re.compile(f"^1.*Bob{won.record.score}$"))
    await tab.sees("#standings .own", re.compile(rf"^\D*Anncame late{late.record.score}$"))
    await tab.sees("#standings", "Catdid not play")
    assert await tab.page.locator("#standings .own small").is_visible()
    await tab.picture("latecomer")
