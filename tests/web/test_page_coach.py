"""The coach on the page, in Chromium."""

import re

from bot.features.practice import rules as practice_rules
from bot.play.games.moves import play_moves
from engine import Game, generate
from engine.notation import read_moves
from testkit.coaching import careless_game
from testkit.support import player
from tests.web.tab import UPRIGHT

ANN = player(1, name="Ann")
GAME = careless_game(0, generate("apple"))


async def test_a_lesson_is_read_tried_again_and_compared(browser, site, app):
    view = await practice_rules.begin(app, ANN, seed="apple")
    await play_moves(app, ANN, GAME.moves, view.record.id)
    tab = await browser.open(site.url(ANN, view), UPRIGHT)
    await tab.press("Review")
    await tab.sees("#summary", f"You scored {GAME.score}")
    await tab.picture("lessons")

    card = tab.page.locator(".coach-card").first
    assert "was better" not in await card.inner_text()
    assert await card.locator(".spot").count() == 1
    await card.get_by_role("button", name="See the answer").click()
    await tab.picture("lessons-answer")
    words = await card.inner_text()
    number = int(re.search(r"Lesson 1 of 3: move (\d+)", words)[1])
    [better] = read_moves(re.search(r"(\S+) \S+ was better", words)[1])
    needy = re.findall(r"the (\d) at", words)
    assert set(await card.locator(".apple.stranded").all_text_contents()) & set(needy)
    assert await tab.page.locator(".cards").evaluate("e => e.scrollWidth <= e.clientWidth")

    await card.get_by_role("button", name="Try it from here").click()
    question = f"At move {number} you played"
    await tab.sees("#status", question)
    await tab.page.reload()
    await tab.sees("#status", question)
    await tab.sees(".mark.played")
    await tab.loses(".mark.better")
    before = Game.replay(GAME.start, GAME.moves[: number - 1])
    assert await tab.board() == before.board
    assert await tab.page.locator("#undo").is_disabled()
    place = await tab.page.locator("#board").bounding_box()
    await tab.picture("retry")
    await tab.press("Hint")
    await tab.sees(".mark.better")
    await tab.picture("retry-hint")
    assert await tab.page.locator("#board").bounding_box() == place
    await tab.drag(better)
    await tab.sees("#status", "You found it")
    assert await tab.page.locator("#board").bounding_box() == place
    await tab.drag(*await tab.greedy_moves())
    await tab.sees("#result", f"than your first game's {GAME.score}")
    await tab.picture("endings")
    await tab.press("Try again")
    await tab.scores(before.score)
    await tab.sees("#status", question)

    await tab.press("Hint")
    await tab.sees("#status", re.compile(r"the \d at [A-Q]\d+|these apples"))
    await tab.picture("hint-reason")


async def test_time_pace_and_habits(browser, site, app, clock):
    for seed in "abc":
        view = await practice_rules.begin(app, ANN, seed=seed, timed=True)
        for number, move in enumerate(careless_game(0, view.game.board).moves[:30]):
            clock.advance(seconds=20 if number == 9 else 3)
            await play_moves(app, ANN, [move], view.record.id)
        clock.advance(seconds=60)
    tab = await browser.open(site.url(ANN, view), UPRIGHT)
    await tab.press("Review")
    await tab.sees(".coach-card:has-text('Where the time went')", "you paused for 20 seconds")
    await tab.page.locator("#watch").scroll_into_view_if_needed()
    await tab.picture("time")

    await tab.page.evaluate("location.hash = '#/stats'")
    await tab.sees("main", re.compile(r"you clear \d+ apples a minute.*Work on speed"))
    await tab.picture("habits")
