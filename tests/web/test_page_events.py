"""An event on a phone."""

from bot.features.matches import events
from bot.play.players import store as player_store
from testkit.support import finalise_all, player
from tests.features.test_matches import play
from tests.web.audit import Audit
from tests.web.tab import UPRIGHT

ANN, BOB = player(1, name="Ann"), player(2, name="Bob")


async def test_from_home_through_its_boards_to_the_past_winners(app, clock, site, browser):
    await app.batched(lambda uow: player_store.ensure(uow.db, ANN))
    match = await events.arrange(app, BOB, events.EventOptions("<i>Cup</i>", None, "1h", 2), None)
    await play(app, BOB, match, [1])
    audit = Audit()
    ann = await browser.open(f"{site.address}#{site.home_token(ANN)}", UPRIGHT)
    await ann.sees(".home > :first-child", "<i>Cup</i>")
    await ann.picture("event-home")
    await ann.page.click(f"#event-{match.id}")
    await audit.check(ann, "#event-standings", "Bob")
    await ann.picture("event-open")
    await ann.page.click(".rows .primary")
    for following in "Next board", "Standings":
        await ann.press("Start")
        await ann.drag(*(await ann.greedy_moves())[:3])
        await ann.sees('[data-unsaved="0"]')
        await ann.finish()
        await ann.sees("#next", following)
        await ann.picture("event-result")
        await ann.page.click("#next")
    await ann.sees("#event-standings li:first-child", "Ann")
    assert await ann.page.locator(".rows .button").all_inner_texts() == ["Result", "Result"]

    clock.advance(hours=1)
    await finalise_all(app)
    await ann.press("Past winners")
    await audit.check(ann, "#wins", "<i>Cup</i>")
    await ann.picture("event-winners")
    await ann.page.click("#wins a")
    await ann.sees("#event-status", "Ann wins")
    await ann.picture("event-closed")
    assert audit.findings == []
