"""The board and its controls in real Chromium, against the web server alone."""

import re

import pytest

from bot.features.practice import rules as practice_rules
from engine import Move, play_greedy
from testkit.support import open_daily, player
from tests.web.tab import SIDEWAYS, UPRIGHT

ANN = player(1, name="Ann")
RULE = "Drag a box around apples that add up to 10."
# Counts the notes that the page plays, and its vibrations.
LISTEN = """() => {
    window.felt = {notes: 0, vibrations: 0};
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { felt.notes++; start.call(this, when); };
    navigator.vibrate = () => felt.vibrations++;
}"""
NEXT_NOTE = """heard => new Promise((resolve, reject) => {
    setInterval(() => felt.notes > heard && resolve(), 50);
    setTimeout(reject, 30000, "no note was played");
})"""


@pytest.fixture
async def view(app):
    return await practice_rules.begin(app, ANN, seed="orchard")


@pytest.fixture
def line(view):
    """The greedy player's moves, and the score before each."""
    game = play_greedy(view.game.board)
    return game.moves, [position.score for position in game.history()]


async def test_the_first_load_is_small_and_a_second_fetches_only_the_html(browser, site, view):
    tab = await browser.open(site.url(ANN, view), motion="no-preference")
    await tab.drag((await tab.greedy_moves())[0])
    await tab.sees("#announcer", "Cleared")
    await tab.loses(".effects > :first-child")
    fetched = """() => performance.getEntries().filter(each => each.transferSize)
        .map(each => [each.name, each.encodedBodySize])"""
    first = dict(await tab.page.evaluate(fetched))
    assert all(url.startswith(site.address) for url in first)
    assert any(url.endswith("green.svg") for url in first)
    assert not any("/lazy/" in url for url in first)
    assert sum(size for url, size in first.items() if not url.endswith(".otf")) < 100_000

    await tab.page.reload()
    await tab.board()
    assert [url for url, _ in await tab.page.evaluate(fetched) if "/static/" in url] == []


@pytest.mark.parametrize(("size", "least_cell"), [(UPRIGHT, 30), (SIDEWAYS, 27)])
async def test_a_phone_shows_the_rule_and_everything_fits(
    browser, site, view, line, size, least_cell
):
    moves, scores = line
    tab = await browser.open(site.url(ANN, view), size, scheme="light")
    await tab.board()
    await tab.sees("#status", RULE)
    await tab.sees(".hud .account", "Ann")
    assert await tab.covered("#A1, #Q10, #status, #score, .play .button, .account") == []
    where = left, _, right, _ = await tab.box("#A1")
    assert right - left >= least_cell
    is_turned = tab.centre(1, 17)[0] == tab.centre(1, 1)[0]
    assert is_turned == (size == UPRIGHT)

    for corner in (moves[0][2:], moves[0][:2]):
        await tab.page.touchscreen.tap(*tab.centre(*corner))
    await tab.scores(scores[1])
    assert await tab.page.text_content("#status") == ""

    await tab.begin_drag(Move(10, 17, 1, 1))
    await tab.sees('#J5[aria-selected="true"]')
    viewport = "[scrollX, scrollY, visualViewport.scale, visualViewport.pageTop]"
    assert await tab.page.evaluate(viewport) == [0, 0, 1, 0]
    await tab.release()
    await tab.sees("#status", "A box must add up to 10.")
    assert await tab.box("#A1") == where

    await tab.finish()
    assert await tab.covered("#result .button, #final-score") == []
    await tab.press_under_more("Watch")
    await tab.sees("#caption")
    assert await tab.covered(".watch .button, #beside, #caption, #scrubber") == []


async def test_the_keyboard_a_loose_drag_and_a_second_tab(browser, site, view, line):
    moves, scores = line
    tab, other = [await browser.open(site.url(ANN, view)) for _ in range(2)]
    await tab.board()
    r1, c1, r2, c2 = moves[0]
    keys = ["Space", "ArrowDown", "Escape", "ArrowUp"]
    keys += ["ArrowDown"] * (r1 - 1) + ["ArrowRight"] * (c1 - 1) + ["Space"]
    keys += ["ArrowDown"] * (r2 - r1) + ["ArrowRight"] * (c2 - c1)
    for key in keys:
        await tab.page.keyboard.press(key)
    await tab.sees("#announcer", "Sum 10")
    await tab.page.keyboard.press("Enter")
    await tab.sees("#announcer", f"Cleared {scores[1]}. Score {scores[1]}.")
    await other.scores(scores[1])
    gone = tab.page.get_by_role("gridcell", name=re.compile("^empty, "))
    assert await gone.count() == scores[1]

    # From the gaps outside the apples, a little way into their neighbours' cells.
    reach = 0.6 * (tab.centre(1, 2)[0] - tab.centre(1, 1)[0])
    (left, top), (right, bottom) = tab.centre(*moves[1][:2]), tab.centre(*moves[1][2:])
    await tab.hold((right + reach, bottom + reach), (left - reach, top - reach))
    await tab.release()
    await other.scores(scores[2])

    await tab.drag(Move(8, 1, 10, 9))
    await tab.sees("#announcer", "That adds up to")
    await tab.scores(scores[2])


async def test_focus_returns_to_the_board_and_esc_closes_things(browser, site, view, line):
    moves, scores = line
    tab = await browser.open(site.url(ANN, view))
    dealt = await tab.board()
    await tab.drag(*moves[:3])
    await tab.scores(scores[3])

    async def back_on_the_board():
        await tab.has_focus("#board")
        outline = "cell => getComputedStyle(cell).outlineStyle"
        assert await tab.page.locator(".cursor").evaluate(outline) == "solid"

    for tool in "#undo", "#hint":
        await tab.page.press(tool, "Enter")
        await back_on_the_board()
    for tool in "#restart", "#clock", "#new-board", "#finish":
        await tab.page.press(tool, "Enter")
        await tab.sees("dialog")
        await tab.page.keyboard.press("Escape")
        await back_on_the_board()
    await tab.scores(scores[2])

    await tab.finish()
    await tab.has_focus("#result")
    await tab.page.keyboard.press("Escape")
    await back_on_the_board()
    await tab.press("Result")
    await tab.press_under_more("Watch")
    await tab.has_focus("#toggle")
    await tab.page.keyboard.press("Escape")

    await tab.page.press("#next", "Enter")
    await tab.scores(0)
    await back_on_the_board()
    fresh = await tab.board()
    await tab.page.keyboard.press("Space")
    await tab.sees("#announcer", "Corner at A1")
    assert await tab.board() == fresh != dealt


async def test_practice_has_undo_a_hint_the_clock_and_a_review(browser, site, view, line, clock):
    moves, scores = line
    tab = await browser.open(site.url(ANN, view), UPRIGHT)
    await tab.board()
    await tab.drag(*moves[:2])
    await tab.press("Undo")
    await tab.scores(scores[1])

    await tab.finish()
    await tab.press("Undo")
    await tab.loses("#result")
    await tab.scores(scores[1])

    await tab.press("Hint")
    await tab.sees(".mark.better")
    hinted = re.findall(r"([A-Q])(\d+)", await tab.page.locator("#announcer").text_content())
    await tab.drag([n for letter, row in hinted[:2] for n in (int(row), ord(letter) - ord("@"))])
    await tab.sees("#announcer", "Cleared")
    await tab.loses(".mark.better")

    await tab.press("120 s")
    await tab.page.click("#agree")
    await tab.sees("#timer")
    await tab.scores(0)
    # A new clock is a new game, with room above the board for its rival.
    await tab.sees("#racers", "Pacer")
    await tab.board()
    await tab.drag(*moves[:12])
    await tab.scores(scores[12])
    clock.advance(seconds=115)
    await tab.page.reload()
    await tab.stop_clock()
    await tab.sees(".urgent #timer")
    await tab.press("Finish")
    await tab.sees("dialog", "Finish now?")
    clock.advance(seconds=5)
    await tab.sees("#result", "Time is up")
    assert await tab.page.locator("dialog").count() == 0
    assert await tab.page.locator("#undo").is_disabled()

    await tab.press("Review")
    await tab.sees("#summary", "Time ran out")
    await tab.page.go_back()
    await tab.press("Try again")
    await tab.scores(0)
    await tab.sees("#timer", re.compile("2:00|1:5"))


async def test_a_finished_game_that_is_restarted_stays_in_past_games(browser, site, view, line):
    tab = await browser.open(site.url(ANN, view), UPRIGHT)
    await tab.board()
    await tab.drag(*line[0][:2])
    await tab.finish()
    await tab.press("Try again")
    await tab.scores(0)
    await tab.page.goto(f"{site.address}#/")
    await tab.press("Past games")
    await tab.sees(".rows", "Practice")
    await tab.picture("kept-game")


async def test_a_review_that_was_left_while_loading_never_appears(browser, site, view, line):
    tab = await browser.open(site.url(ANN, view))
    await tab.board()
    await tab.drag(*line[0][:12])
    await tab.finish()
    await tab.press("Review")
    await tab.page.go_back()
    await tab.press("Try again")
    await tab.scores(0)
    await tab.drag(line[0][0])
    await tab.finish()
    assert await tab.page.locator("#summary").count() == 0
    await tab.press("Review")
    await tab.sees("#summary", f"You scored {line[1][1]}")


async def test_a_practice_game_is_not_lost_at_a_tap_and_the_grade_is_kept(
    browser, site, view, line
):
    moves, scores = line
    tab = await browser.open(site.url(ANN, view))
    await tab.board()
    await tab.drag(*moves[:2])
    await tab.scores(scores[2])

    second = await tab.page.context.new_page()
    await second.goto(site.address)
    await second.get_by_role("link", name="Continue").click()
    await second.locator(f'#score:text-is("{scores[2]}")').wait_for()
    await second.close()

    await tab.press("New board")
    await tab.choose("4★")
    await tab.press("Deal the board")
    await tab.scores(0)
    await tab.sees('[aria-label="4 of 5 stars"]')
    await tab.page.go_back()
    await tab.scores(scores[2])

    await tab.press("120 s")
    await tab.press("Cancel")
    await tab.finish()
    await tab.page.reload()
    await tab.page.click("#next")
    await tab.scores(0)
    await tab.sees('[aria-label="4 of 5 stars"]')


async def test_sound_the_mute_coordinates_and_the_theme(browser, site, view, line, clock):
    moves, scores = line
    tab = await browser.open(site.url(ANN, view), scheme="dark")
    await tab.board()
    await tab.page.evaluate(LISTEN)
    await tab.drag(moves[0])
    assert await tab.page.evaluate("felt") == {"notes": scores[1], "vibrations": 1}
    await tab.press("120 s")
    await tab.page.click("#agree")
    await tab.sees("#timer")
    clock.advance(seconds=111)
    await tab.page.evaluate(NEXT_NOTE, scores[1])
    await tab.press("120 s")
    await tab.loses("#timer")

    await tab.loses(".letters")
    await tab.page.click(".hud .account")
    await tab.page.get_by_role("switch", name="Sound").uncheck()
    await tab.page.get_by_role("switch", name="Coordinates").check()
    await tab.choose("Light")
    await tab.page.reload()
    await tab.sees(".letters")
    await tab.sees('[data-theme="light"] #board')
    await tab.board()
    await tab.page.evaluate(LISTEN)
    await tab.drag(moves[0])
    assert await tab.page.evaluate("felt") == {"notes": 0, "vibrations": 1}


async def test_a_daily_says_one_attempt_before_and_after(browser, site, app):
    tab = await browser.open(site.url(ANN, await open_daily(app, ANN)), UPRIGHT)
    await tab.sees("#status", f"{RULE} One attempt")
    await tab.page.click(".difficulty")
    await tab.sees("dialog", re.compile("stars.*best known", re.IGNORECASE | re.DOTALL))
    await tab.press("Close")
    await tab.press("Finish")
    await tab.sees("dialog", "one attempt")
    await tab.page.click("#agree")
    await tab.sees("#result", "one attempt")
