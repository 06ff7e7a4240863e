"""Takes the guide's pictures, in each language, from `applegame demo` at a phone's size.

Run it with the tests' Python, and Chromium on PATH: `.venv/bin/python scripts/take_pictures.py`.
"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, ViewportSize, sync_playwright
from record_drag import demo

from bot.lab.collect.browser import find_chromium, launch_chromium
from engine import Board, Game, Move, legal_moves
from engine.notation import column_letter

DOCS = Path(__file__).resolve().parents[1] / "docs"
_PHONE = ViewportSize(width=390, height=664)
_GAP = 16
_MOVES_SHOWN = 6


def shot(page: Page) -> Image.Image:
    page.wait_for_timeout(700)
    return Image.open(io.BytesIO(page.screenshot()))


def deal(page: Page, address: str, *, timed: bool) -> Game:
    page.goto(address)
    page.click("#new-board")
    page.locator("dialog[open] [type=checkbox]").set_checked(timed)
    page.click("#deal")
    page.wait_for_selector(".cell")
    page.wait_for_timeout(1500)
    return Game.replay(Board(bytes(map(int, page.locator(".cell").all_text_contents()))))


def hold_next_move(page: Page, game: Game) -> Move:
    """The move with the most apples: easy to see in a picture, and poor enough to be coached."""
    move = max(legal_moves(game.board), key=lambda each: game.play(each).score)
    for row, column in (move[:2], move[2:]):
        box = page.locator(f"#{column_letter(column)}{row}").bounding_box()
        assert box
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if (row, column) == move[:2]:
            page.mouse.down()
    return move


def play_move(page: Page, game: Game) -> Game:
    move = hold_next_move(page, game)
    page.mouse.up()
    return game.play(move)


def finished_game(page: Page, address: str) -> str:
    game = deal(page, address, timed=False)
    while legal_moves(game.board):
        game = play_move(page, game)
    page.wait_for_selector("#result")
    return page.url.rpartition("/")[2]


def playing(page: Page, address: str) -> list[Image.Image]:
    page.goto(address)
    page.wait_for_selector("#new-board")
    home = shot(page)
    game = deal(page, address, timed=True)
    for _ in range(_MOVES_SHOWN):
        game = play_move(page, game)
        page.wait_for_timeout(1000)
    hold_next_move(page, game)
    dragging = shot(page)
    page.mouse.up()
    return [home, dragging]


def learning(page: Page, address: str, game_id: str) -> list[Image.Image]:
    page.goto(f"{address}#/review/{game_id}?answers")
    page.wait_for_selector(".coach-card", timeout=120_000)
    review = shot(page)
    page.goto(f"{address}#/puzzle")
    page.wait_for_selector("#caption")
    return [review, shot(page)]


def save(name: str, screens: list[Image.Image]) -> None:
    step = _PHONE["width"] + _GAP
    strip = Image.new("RGB", (step * len(screens) + _GAP, _PHONE["height"] + 2 * _GAP), "gray")
    for number, screen in enumerate(screens):
        strip.paste(screen, (_GAP + number * step, _GAP))
    strip.save(DOCS / f"{name}.webp", quality=70, method=6)


if __name__ == "__main__":
    with (
        demo() as address,
        sync_playwright() as playwright,
        launch_chromium(playwright, find_chromium(playwright)) as browser,
    ):
        with browser.new_page(viewport=_PHONE, reduced_motion="reduce") as tab:
            game_id = finished_game(tab, address)
        for language in ("en", "ko", "ja"):
            with browser.new_page(viewport=_PHONE, locale=language, reduced_motion="reduce") as tab:
                save(f"learn.{language}", learning(tab, address, game_id))
                save(f"play.{language}", playing(tab, address))
