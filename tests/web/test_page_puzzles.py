"""Training and its puzzles, in Chromium on a phone."""

import re

from bot.features.training import puzzles
from engine import Move
from engine.puzzles.tree import Tree
from testkit.support import open_daily, player
from tests.web.audit import Audit
from tests.web.tab import UPRIGHT

ANN = player(1, name="Ann")


async def posed(tab, app):
    """The puzzle that Ann is on, once the page has noted where its cells are."""
    board = (await puzzles.pose(app, ANN)).puzzle.board
    await tab.find_cells()
    return board, Tree(board)


async def test_a_newcomer_warms_up_goes_wrong_and_sees_an_answer(browser, site, app):
    audit = Audit()
    await open_daily(app, ANN)
    tab = await browser.open(f"{site.address}#{site.home_token(ANN)}", UPRIGHT)
    await tab.press("Train")
    await tab.sees("#puzzle")
    await tab.picture("training")
    await tab.press("Solve a puzzle")
    for number in (1, 2):
        await tab.sees("#caption", f"Warm-up {number} of 3")
        board, tree = await posed(tab, app)
        await tab.picture(f"warm-up-{number}")
        await tab.drag(*tree.line(board))
        await tab.sees("#caption", "Solved!")
        await tab.press("Next puzzle")

    await tab.sees("#caption", "Warm-up 3 of 3")
    board, tree = await posed(tab, app)
    place = await tab.box("#board")
    # The board is turned, so Down goes along a row: B1 to D1.
    for key in ("ArrowDown", "Space", "ArrowDown", "ArrowDown", "Space"):
        await tab.page.keyboard.press(key)
    await tab.sees("#caption", "only 3 of 6. It spends the 1 at B1, which the 9 at A1 needs.")
    await tab.sees("#A1.stranded")
    assert await tab.box("#board") == place
    await tab.picture("wrong")
    await audit.check(tab, "#caption")
    await tab.press("Try again")
    await tab.drag(Move(1, 1, 1, 2), *tree.line(tree.after[board][Move(1, 1, 1, 2)]))
    await tab.sees("#caption", "Solved! The idea:")
    await tab.press("Next puzzle")

    await tab.sees("#caption", "Puzzle rating: 1,000")
    board, tree = await posed(tab, app)
    left, _, right, _ = await tab.box(".cell")
    assert right - left >= 40
    await tab.picture("puzzle")
    await tab.press("See the answer")
    await tab.sees(".mark.better")
    await tab.picture("answer")
    count = int(re.search(r"of (\d+)", await tab.page.inner_text("#caption"))[1])
    for _ in range(count):
        await tab.page.keyboard.press("Enter")
    await tab.sees("#caption", re.compile(r"reaches the target.*1,000 → \d+"))
    assert await tab.page.inner_text("#score") == str(tree.most(board))
    assert audit.findings == []
