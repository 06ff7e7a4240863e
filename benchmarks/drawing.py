"""Drawing and encoding a board from tiles, against painting the same picture afresh.

Run with `python -m benchmarks.drawing`. Exits non-zero if a goal is missed.

Painting afresh needs twice the size for smooth edges. Every picture here has a new title, so it is
slower than a reply to a move, whose heading is mostly cached.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from bot.render.card import draw_card
from bot.render.days import Day, draw_days
from bot.render.replay import draw_replay
from engine import Game, generate, play_greedy
from testkit.drawing import afresh, from_tiles

LEAST_SPEEDUP = 8
MOST_BYTES = 100_000


WAYS: dict[str, Callable[[Game, str], bytes]] = {
    "tiles": from_tiles,
    "afresh, smooth edges": partial(afresh, zoom=2),
    "afresh, jagged edges": partial(afresh, zoom=1),
}


def report_other_pictures(game: Game) -> None:
    days = [Day(f"Dec {day}", day % 6, 90 + 3 * day, 101.5) for day in range(1, 15)]
    pictures: dict[str, Callable[[], bytes]] = {
        "card": lambda: draw_card(title="Daily", stars=3, score=128, lines=["Rank 2 of 14"] * 3),
        "14 days": lambda: draw_days(days, title="Days", own_label="You", server_label="Server"),
        f"replay of {len(game.moves)} moves": lambda: draw_replay(
            game, title="Daily", stars=3, status="Score {}".format
        ),
    }
    for name, draw in pictures.items():
        times = []
        for _ in range(5):
            started = time.process_time()
            size = len(draw())
            times.append((time.process_time() - started) * 1000)
        print(f"{name:22}{statistics.median(times):14.1f}{size / 1000:12.0f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="whole games to draw, move by move")
    count = max(1, parser.parse_args().games)
    games = [play_greedy(generate(f"drawing {number}")) for number in range(count)]
    positions = [position for game in games for position in game.history() if position.moves]

    started = time.process_time()
    from_tiles(positions[0], "First")
    print(f"The first picture, which paints the tiles: {time.process_time() - started:.2f} CPU-s")

    times: dict[str, list[float]] = {name: [] for name in WAYS}
    sizes: dict[str, list[int]] = {name: [] for name in WAYS}
    for number, position in enumerate(positions):
        # The ways take turns, to share any noise. A new title each time misses the text cache.
        for way, (name, draw) in enumerate(WAYS.items()):
            started = time.process_time()
            sizes[name].append(len(draw(position, f"Daily #{number}{way}")))
            times[name].append((time.process_time() - started) * 1000)

    medians = [statistics.median(times[name]) for name in WAYS]
    print(f"{f'{len(positions)} positions':22}{'median CPU-ms':>14}{'largest KB':>12}")
    for name, median in zip(WAYS, medians, strict=True):
        print(f"{name:22}{median:14.1f}{max(sizes[name]) / 1000:12.0f}")
    report_other_pictures(games[0])

    tiles, smooth, jagged = medians
    print(f"Tiles are {smooth / tiles:.1f}× faster than the same picture afresh,")
    print(f"and {jagged / tiles:.1f}× faster than even a jagged one.")
    met = jagged / tiles >= LEAST_SPEEDUP and max(sizes["tiles"]) <= MOST_BYTES
    print(f"Goal ({LEAST_SPEEDUP}×, {MOST_BYTES // 1000} KB): {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
