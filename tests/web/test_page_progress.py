"""Progress on the page, in real Chromium at a phone's size."""

from bot.play.players import store as player_store
from testkit.support import play_daily, play_sprint, settle
from tests.features.test_progress import ANN, practise


async def test_my_stats_charts_the_weeks_and_tells_a_newcomer_what_to_do(browser, site, app, clock):
    await app.batched(lambda uow: player_store.ensure(uow.db, ANN))
    tab = await browser.open(f"{site.address}#{site.home_token(ANN)}", (390, 664))
    await tab.sees("#masthead", "My stats")
    await tab.page.goto(f"{site.address}#/stats")
    await tab.sees("#progress", "Play 120-second games on 7 days")
    assert await tab.page.locator("#progress svg").count() == 0
    await tab.picture("progress-none")

    for day in range(10):
        await play_daily(app, ANN, 30 + day)
        await play_sprint(app, clock, ANN, 10 + 2 * day)
        for _ in range(2):
            last = await practise(app, clock, 15 + 2 * day)
        clock.advance(days=3)
    await settle(app)
    tab = await browser.open(site.url(ANN, last), (390, 664))
    await tab.sees("#verdict", "on such a board")
    await tab.picture("progress-result")
    await tab.page.goto(f"{site.address}#/stats")
    await tab.sees("#progress", "You are improving")
    assert await tab.page.locator("#progress polyline").count() == 3
    await tab.picture("progress-month")
