"""A lesson that comes back, a minute of spotting, and the blind spot in My stats."""

from bot.features.training import lessons
from engine import legal_moves
from engine.spotting.shapes import Shape
from testkit.coaching import board_of, review_a_careless_game
from testkit.eyes import play_blind
from testkit.support import open_daily, player
from tests.web.audit import Audit
from tests.web.tab import UPRIGHT

ANN = player(1, name="Ann")


async def the_move(tab):
    digits = "".join(str(digit or ".") for *_, digit in await tab.find_cells())
    (move,) = legal_moves(board_of(*(digits[start : start + 6] for start in range(0, 36, 6))))
    return move


async def test_a_lesson_and_a_minute_on_a_phone(browser, site, app, clock):
    audit = Audit()
    await play_blind(app, ANN, Shape.GAP, 3)
    await review_a_careless_game(app, ANN)
    clock.advance(days=1)
    await open_daily(app, ANN)
    tab = await browser.open(f"{site.address}#{site.home_token(ANN)}", UPRIGHT)
    await tab.press("Train")
    await tab.sees("#lesson.primary")
    await tab.picture("training-modes")
    await tab.press("Find the better move")
    await tab.sees(".mark.played")
    await tab.loses(".mark.better")
    await tab.find_cells()
    await tab.picture("lesson")
    lesson = (await lessons.pose(app, ANN)).lesson
    await tab.drag(lesson.worse)
    await tab.sees("#caption", "There is a better move than that. This comes back in 3 days.")
    await tab.picture("lesson-wrong")
    await tab.press("Try again")
    await tab.drag(lesson.better)
    await tab.sees("#caption", "Found!")
    await tab.picture("lesson-found")
    await audit.check(tab, ".mark.better")

    await tab.page.evaluate("location.hash = '/stats'")
    await tab.sees("p", "slowest to see a pair across a gap")
    await tab.page.locator("#blind-spot").scroll_into_view_if_needed()
    await tab.picture("blind-spot")
    await audit.check(tab, "#blind-spot")
    await tab.press("Drill it in Spotting")
    await tab.sees("#caption", "Most will be your blind spot")
    await tab.picture("spotting-start")
    place = await tab.box("#board")
    await tab.press("Start")
    await tab.sees("#timer")
    assert await tab.box("#board") == place
    await tab.picture("spotting")
    async with tab.page.expect_response(lambda response: "/finds" in response.url):
        await tab.drag(await the_move(tab))
    clock.advance(minutes=2)
    await tab.drag(await the_move(tab))
    await tab.sleep(60)
    await tab.wake()
    await tab.sees("#caption", "You found 1 move. Personal best: 1. Some moves did not reach")
    await tab.picture("spotting-result")
    assert audit.findings == []


async def test_a_move_that_is_no_move_is_a_bad_request(site, app):
    await open_daily(app, ANN)
    token = site.home_token(ANN)
    finds = f"spotting/{(await site.post(token, 'spotting/rounds'))['id']}/finds"
    for move in (None, "A1", [1, 1, 1], [1, 1, 99, 1], [1, 1, 6, 6]):
        _, answer = await site.call(token, "POST", finds, position=0, move=move)
        assert answer["error"]["code"] == "bad_request"
