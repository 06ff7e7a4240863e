"""What pacers score, and how long a player waits for one and for the next board.

python -m benchmarks.pacers scores [--boards 200]
python -m benchmarks.pacers delay
python -m benchmarks.pacers next-board
"""

import argparse
import asyncio
import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

import numpy as np
from playwright.sync_api import Page

from benchmarks.load.figures import verdict
from bot.core.app import open_app
from bot.core.tasks import in_background
from bot.features import installed
from bot.features.pacers.model import NAMED, NONE
from bot.features.pacers.planner import Planner
from bot.features.practice import rules as practice_rules
from bot.features.rivals import rules as rival_rules
from bot.play.players.local import local_player
from engine import Game, generate, pacer, stars
from testkit.browser import chromium

_TRIES = 5
# From the press or the key until a frame shows another board that takes moves.
_TIME_THE_NEXT_BOARD = """() => { window.waited = new Promise(resolve => {
    const old = document.querySelector(".play");
    const look = began => {
        const play = document.querySelector(".play");
        const isReady = play && play !== old && play.querySelector("#finish:enabled");
        requestAnimationFrame(() => isReady ? resolve(performance.now() - began) : look(began));
    };
    for (const type of ["click", "keydown"])
        addEventListener(type, event => look(event.timeStamp), {once: true, capture: true});
}) }"""


def scores(count: int) -> bool:
    """Every line is replayed by the plain engine, which refuses an illegal move."""
    boards = [generate(secrets.token_hex(8)) for _ in range(count)]
    grades = np.array([stars(board.total) for board in boards])
    pacer.search(boards[0])
    began = time.process_time()
    searched = [(board, pacer.search(board)) for board in boards]
    seconds = (time.process_time() - began) / count
    mean = np.mean([Game.replay(board, line).score for board, line in searched])
    print(f"The search: a mean of {mean:.1f}, in {seconds:.2f} CPU-seconds a board")
    met = True
    for target in NAMED:
        lines = [(board, pacer.play(board, line, target)) for board, line in searched]
        found = np.array([Game.replay(at, (m.move for m in line)).score for at, line in lines])
        easy, hard = found[grades <= 1].mean(), found[grades >= 4].mean()
        met &= verdict(
            f"Pacer {target}: {found.mean():.1f} ± {found.std() / count**0.5:.1f}; "
            f"{easy:.0f} on 0 and 1 stars, {hard:.0f} on 4 and 5",
            "within 3, and more on easy boards",
            abs(found.mean() - target) <= 3 and easy > hard,
        )
    return met


async def _deal(target: int) -> tuple[float, float]:
    """Milliseconds to the board, and to the pacer's line. A new app has no worker running."""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            open_app(Path(folder, "pacers.db"), lambda: datetime.now(UTC)) as app,
            in_background(app.part(Planner).run()),
        ):
            began = time.perf_counter()
            view = await practice_rules.begin(app, local_player("Ann"), timed=True, pacer=target)
            rivals = await rival_rules.rivals_now(app, view.record)
            dealt = time.perf_counter()
            while not all(rival.pace for rival in rivals):
                await asyncio.sleep(0.02)
                rivals = await rival_rules.rivals_now(app, view.record)
            return 1000 * (dealt - began), 1000 * (time.perf_counter() - began)


def delay() -> bool:
    installed.install()
    pairs = [(asyncio.run(_deal(NONE)), asyncio.run(_deal(max(NAMED)))) for _ in range(_TRIES)]
    ready = median(paced[1] for _, paced in pairs)
    print(f"A board with no pacer: a median of {median(bare[0] for bare, _ in pairs):.0f} ms")
    print(f"With the worker stopped, a pacer's line is ready after a median of {ready:.0f} ms")
    worst = max(paced[0] - bare[0] for bare, paced in pairs)
    return verdict(f"A pacer delays the board by {worst:.0f} ms at most", "300 ms", worst <= 300)


def _wait_for_next(page: Page, *, by_key: bool) -> float:
    page.click("#finish")
    page.click("#agree")
    page.wait_for_selector("#result #next")
    page.evaluate(_TIME_THE_NEXT_BOARD)
    if by_key:
        page.keyboard.press("n")
    else:
        page.click("#result #next")
    return float(page.evaluate("waited"))


def next_board() -> bool:
    """In Chromium, against `applegame demo`."""
    command = [sys.executable, "-u", "-m", "bot.cli", "demo", "--port", "0", "--as", "Ann"]
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        env = os.environ | {"APPLEGAME_DB": f"{folder}/demo.db"}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as demo:
            try:
                assert demo.stdout
                page = browser.new_page()
                page.goto(re.findall(r"http://[\d.:]+/", demo.stdout.readline())[0])
                page.click("#new-board")
                page.get_by_role("switch", name="Against the clock").check()
                page.click("#deal")
                waits = [_wait_for_next(page, by_key=bool(n % 2)) for n in range(2 * _TRIES)]
            finally:
                demo.terminate()
    found = f"To the next board: a median of {median(waits):.0f} ms, {max(waits):.0f} at most"
    return verdict(found, "under a second", max(waits) < 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("scores", "delay", "next-board"))
    parser.add_argument("--boards", type=int, default=200)
    options = parser.parse_args()
    measures = {"scores": lambda: scores(options.boards), "delay": delay, "next-board": next_board}
    sys.exit(not measures[options.measure]())


if __name__ == "__main__":
    main()
