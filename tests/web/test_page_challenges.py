"""A challenge between two phones."""

from bot.features.matches import challenges
from bot.play.players import store as player_store
from testkit.support import player
from tests.web.audit import Audit
from tests.web.tab import UPRIGHT

ANN, BOB = player(1, name="Ann"), player(2, name="<b>Bob</b>")


async def play(tab, moves):
    await tab.press("Start")
    await tab.drag(*(await tab.greedy_moves())[:moves])
    await tab.sees('[data-unsaved="0"]')
    await tab.finish()


async def test_from_home_to_the_rematch(app, site, browser):
    for who in ANN, BOB:
        await app.batched(lambda uow, who=who: player_store.ensure(uow.db, who))
    audit = Audit()
    ann = await browser.open(f"{site.address}#{site.home_token(ANN)}", UPRIGHT)
    await ann.page.click("#new-challenge")
    await ann.sees("#everyone")
    await ann.picture("challenge-new")
    await ann.page.click("li:has-text('Bob') [id^=rival-]")
    await play(ann, 1)
    await ann.sees("#verdict", "Waiting for <b>Bob</b>")
    await ann.picture("challenge-played")

    bob = await browser.open(f"{site.address}#{site.home_token(BOB)}", UPRIGHT)
    await bob.sees(".home > :first-child", "Challenge from Ann")
    await bob.picture("challenge-home")
    await bob.page.click("#challenge-1")
    await bob.sees("#to-beat", "Score to beat")
    await bob.picture("challenge-start")
    await play(bob, 4)
    await bob.sees("#verdict", "You beat Ann")
    await bob.sees("#pace")
    await bob.picture("challenge-result")

    await ann.page.goto(f"{site.address}#/challenge/1")
    await audit.check(ann, "#standing", "beat you")
    await ann.picture("challenge-standing")
    await ann.press("Watch both games")
    await ann.sees("main", "<b>Bob</b>")
    await bob.press("Rematch")
    await bob.sees("h2", "Challenge to Ann")
    await bob.picture("challenge-rematch")

    await bob.page.click(".hud .account")
    async with bob.page.expect_response(lambda response: response.request.method == "POST"):
        await bob.page.locator("label:has-text('challenge me') input:enabled:checked").click()
    assert not await challenges.takes_challenges(app, BOB)
    assert audit.findings == []
