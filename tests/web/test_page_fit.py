"""The board and the result on small screens, and what the page says around them."""

from bot.features.practice import rules as practice_rules
from bot.features.preferences import languages
from bot.features.sprint import rules as sprint_rules
from bot.i18n import markup
from engine import Move, play_greedy
from testkit.support import open_daily, play_daily, play_some, play_sprint, player
from tests.web.relay import Relay
from tests.web.tab import DESKTOP, UPRIGHT

ANN, BOB, CAT = player(1, name="Ann"), player(2, name="Bob"), player(3, name="Cat")
NARROW, TURNED = (320, 568), [(664, 390), (667, 375), (640, 360)]


async def resize(tab, size):
    await tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    await tab.page.wait_for_function("width => innerWidth === width", arg=size[0])
    await tab.find_cells()


def pairs_in_a_row(board):
    """Each two neighbours that make ten and have an apple after them, one to a row."""
    for row in range(10):
        digits = board.digits[17 * row : 17 * row + 17]
        for at in [at for at in range(15) if digits[at] + digits[at + 1] == 10][:1]:
            yield Move(row + 1, at + 1, row + 1, at + 2)


async def test_the_board_is_large_stays_still_and_forgives_a_drag(app, site, browser):
    await languages.choose_for_player(app, ANN, "ja")
    view = await practice_rules.begin(app, ANN, seed="apple")
    tab = await browser.open(site.url(ANN, view), UPRIGHT)
    await tab.sees(".footer .example")
    for size in [NARROW, UPRIGHT, DESKTOP, *TURNED]:
        await resize(tab, size)
        await tab.picture(f"fit-new-{size[0]}")
        assert await tab.covered("#A1, #Q10, .tool, #score") == []
        left, _, right, _ = place = await tab.box("#A1")
        assert size == NARROW or right - left >= 30
        await tab.page.click("#hint")
        await tab.sees(".mark.better")
        await tab.picture(f"fit-hint-{size[0]}")
        assert await tab.box("#A1") == place
        assert await tab.covered(".tool") == []
        await tab.drag(play_greedy(view.game.board).moves[0])
        await tab.loses(".footer .example")
        await tab.page.click("#undo")
        await tab.scores(0)
        assert await tab.box("#A1") == place

    # Each drag ends a quarter of the way into the next apple. A swipe may start late in its first.
    await resize(tab, DESKTOP)
    cell = tab.centre(1, 2)[0] - tab.centre(1, 1)[0]
    boxed, swiped, *_ = pairs_in_a_row(view.game.board)
    for score, move, lead in (2, boxed, -0.5), (4, swiped, 0.2):
        x, y = tab.centre(*move[:2])
        await tab.hold((x + lead * cell, y), (x + 1.75 * cell, y))
        await tab.release()
        await tab.scores(score)
    x, y = tab.centre(10, 1)
    await tab.hold(((await tab.box(".stage"))[0] - 25, y), (x + 12 * cell, y))
    await tab.sees('#A10[aria-selected="true"]')
    await tab.release()
    await tab.sees("#status", str(sum(view.game.board.digits[153:166])))
    await tab.page.click("#restart")
    await tab.page.click("#agree")
    await tab.scores(0)
    await tab.sees("#status", "囲もう")

    words = """async () => {
        const main = document.querySelector("script[type=module]").src;
        const { el } = await import(new URL("ui/dom.js", main));
        const { sentences } = await import(new URL("i18n.js", main));
        const line = document.body.appendChild(el("p", {}, sentences("手。", "E1-F1")));
        line.style.width = 0;
        return [line.textContent, line.querySelector(".move-name").getClientRects().length];
    }"""
    assert await tab.page.evaluate(words) == ["手。E1-F1", 1]
    assert markup.spaced("手。", "One.", "Two.") == "手。One. Two."


async def test_a_result_has_one_next_step_and_a_daily_warns_of_its_end(app, clock, site, browser):
    await play_daily(app, ANN, 2)
    await play_sprint(app, clock, BOB, 9)
    await play_sprint(app, clock, CAT, 0)
    sprint = await play_sprint(app, clock, ANN, 5)
    tab = await browser.open(site.url(ANN, sprint), UPRIGHT)
    await tab.sees("#next", "Continue Daily #1")
    await tab.sees("#pace figcaption")
    await tab.picture("fit-result")
    assert await tab.covered("#standings li, #pace figcaption, #result .button") == []
    assert await tab.page.locator("#standings [class*=medal]").all_inner_texts() == ["1", "2"]

    await tab.page.click("#next")
    await tab.sees("#finish")
    place = await tab.box("#board")
    clock.now = (await open_daily(app, ANN)).record.closes_at
    clock.advance(minutes=-9.5)
    await tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await tab.sees("#status", "This board closes in 10 minutes.")
    await tab.sees("#timer")
    await tab.picture("fit-closing")
    assert await tab.box("#board") == place

    clock.advance(hours=1)
    await languages.choose_for_player(app, ANN, "ja")
    await tab.page.goto(f"{site.address}#/game/{sprint.record.id}")
    await tab.page.reload()
    await tab.sees("#open-review")
    for size in NARROW, UPRIGHT, TURNED[-1]:
        await resize(tab, size)
        await tab.picture(f"fit-closed-{size[0]}")
        assert await tab.page.locator("#result .actions .button").count() == 4
        assert await tab.covered("#standings li, #result .button") == []
    await tab.page.click("#more")
    await tab.sees("dialog .chart")
    await tab.picture("fit-more")
    await tab.page.click("#open-watch")
    await tab.sees("#caption")


async def test_a_list_keeps_its_place_and_an_undo_is_no_unsaved_move(app, clock, site, browser):
    for _ in range(22):
        clock.advance(minutes=1)
        view = await practice_rules.begin(app, ANN, seed="apple")
        await play_some(app, ANN, view, 1)
    await sprint_rules.start(app, ANN)
    clock.advance(minutes=3)
    async with Relay(site.port) as relay:
        tab = await browser.open(f"http://127.0.0.1:{relay.port}/#{site.home_token(ANN)}", UPRIGHT)
        await tab.sees("#play-sprint", "My result")
        await tab.press("Past games")
        await tab.press("Older games")
        await tab.page.locator("#game-1").scroll_into_view_if_needed()
        place = await tab.box("#game-1")
        await tab.page.click("#game-1")
        await tab.sees("#board")
        await tab.press("Back")
        await tab.sees("#game-1")
        assert await tab.box("#game-1") == place

        await tab.page.click("#game-1")
        moves = await tab.greedy_moves()
        relay.cut()
        await tab.drag(*moves[:2])
        await tab.press("Undo")
        await tab.sees("#status", "1 move is not saved yet")
        relay.mend()
        await tab.sees("#announcer", "Back online.")
