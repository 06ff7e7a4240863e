"""Leaderboards, skill and /stats in a big, old server, and the moves that are played meanwhile.

Run with `python -m benchmarks.standings`. Exits non-zero if a goal is missed.

Everyone has played every daily and sprint, but only today's games and one member's have their
moves. Requests go through `bot.screens` and draw their pictures, without Discord. The member who is
unranked and erased won every contest alone, which is the most work.
"""

import argparse
import asyncio
import itertools
import os
import shutil
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from bot.core import threads
from bot.core.app import App, open_app
from bot.discord.messages import draw
from bot.features.moderation.rules import set_unranked
from bot.features.privacy.rules import erase
from bot.play.kinds import Kind
from bot.screens import daily, games, moderation, practice
from bot.screens.context import Context
from bot.screens.screen import Screen
from engine import generate, play_greedy
from engine.notation import move_numbers
from testkit import history
from testkit.requests import Request, context, sprint_and_skill_requests, stats_requests
from testkit.support import finalise_all, fit_outdated, settle

MOST_MILLISECONDS = 250
MOST_GROWTH = 2
# A Sunday and the last of its month, so that the week and the month are both full.
NOW = datetime(2027, 1, 31, 12, tzinfo=UTC)
MIDNIGHTS = 3
KINDS = Kind.DAILY, Kind.SPRINT
_MOVE_GAP_SECONDS = 0.01


@dataclass
class Timings:
    """Milliseconds. CPU time is the whole process's, so it includes waiting for other requests."""

    wall: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)

    async def take(self, request: Request) -> None:
        wall, cpu = time.perf_counter(), time.process_time()
        for picture in (await request()).attachments:
            await draw(picture)
        self.wall.append((time.perf_counter() - wall) * 1000)
        self.cpu.append((time.process_time() - cpu) * 1000)


async def endless_moves(app: App) -> AsyncIterator[Request]:
    """Practice moves take the same path as the daily's, and stay legal across midnight."""
    for number in itertools.count():
        # A new player for each board, as one may only begin so many while the clock stands still.
        mover, seed = context(app, -1 - number), str(number)
        board = await practice.practice(mover, seed=seed)
        game_id = int(board.buttons[0].key.rpartition(":")[2])
        for move in (await threads.QUICK.run(play_greedy, generate(seed))).moves:
            yield partial(_move, mover, move_numbers(move), game_id)


async def _move(mover: Context, typed: str, game_id: int) -> Screen:
    screen = await games.submit_moves(mover, typed, game_id)
    assert "❌" not in screen.text, screen.text
    return screen


async def moves_during(
    work: Awaitable[object], supply: AsyncIterator[Request], timings: Timings | None = None
) -> Timings:
    timings, task = timings or Timings(), asyncio.ensure_future(work)
    while True:
        await timings.take(await anext(supply))
        await asyncio.sleep(_MOVE_GAP_SECONDS)
        if task.done():
            break
    await task
    return timings


async def in_turns(asked: dict[str, Request], rounds: int) -> dict[str, Timings]:
    """The requests take turns, to share any noise."""
    timings = {name: Timings() for name in asked}
    for _ in range(rounds):
        for name, request in asked.items():
            await timings[name].take(request)
    return timings


async def at_midnight(path: Path, players: int) -> dict[str, Timings]:
    """Leaderboards and moves, as a full day is finalised and skills are fitted again."""
    tables, played, tables_in_fit, played_in_fit = Timings(), Timings(), Timings(), Timings()
    now, fit_seconds = NOW, []

    async with open_app(path, lambda: now, history.SECRET) as app:
        supply, all_time = endless_moves(app), stats_requests(app, players)["all time"]
        for _ in range(MIDNIGHTS):
            await Timings().take(await anext(supply))
            now += timedelta(days=1)
            finalising = asyncio.create_task(finalise_all(app))
            # Long enough for it to take the write lock, so that the move has to wait for it.
            await asyncio.sleep(0.002)
            await asyncio.gather(
                daily.daily(context(app, players)),
                tables.take(all_time),
                moves_during(finalising, supply, played),
            )
            began, fitting = time.perf_counter(), asyncio.create_task(fit_outdated(app))
            await asyncio.gather(
                tables_in_fit.take(all_time), moves_during(fitting, supply, played_in_fit)
            )
            fit_seconds.append(time.perf_counter() - began)
            await history.fill(
                path, players=players, days=1, now=now, days_with_moves=0, kinds=KINDS
            )
    print(f"Fitting both skills takes {median(fit_seconds):.1f} s")
    return {
        "all time, at midnight": tables,
        "all time, during the fit": tables_in_fit,
        "a move, at midnight": played,
        "a move, during the fit": played_in_fit,
    }


async def withdrawing(app: App, supply: AsyncIterator[Request]) -> dict[str, Timings]:
    """Moves, as the member who won every contest is unranked, brought back and erased."""
    admin = replace(context(app, 1), manages_server=True)
    audit = await in_turns({"/audit": partial(moderation.audit, admin)}, 3)
    print(f"/audit of the whole server takes {median(audit['/audit'].wall):.0f} ms")
    champion, timings = history.player(0).user_id, {}
    changes: dict[str, Callable[[], Awaitable[object]]] = {
        "an unranking": partial(set_unranked, app, history.SERVER, champion, True),
        "its undoing": partial(set_unranked, app, history.SERVER, champion, False),
        "an erasure": partial(erase, app, champion),
    }
    for name, change in changes.items():
        began = time.perf_counter()
        timings[f"a move, during {name}"] = await moves_during(change(), supply)
        print(f"{name.capitalize()} takes {time.perf_counter() - began:.1f} s")
    return timings


def build(path: Path, players: int, days: int) -> None:
    """A history that was kept from an earlier run is only brought up to date."""
    if not path.exists():
        unfinished = path.with_suffix(".building")
        unfinished.unlink(missing_ok=True)
        asyncio.run(
            history.fill(
                unfinished, players=players, days=days, now=NOW, kinds=KINDS, has_champion=True
            )
        )
        unfinished.rename(path)
    asyncio.run(_bring_up_to_date(path))


async def _bring_up_to_date(path: Path) -> None:
    async with open_app(path, lambda: NOW, history.SECRET) as app:
        await settle(app)


def _copy_to_disk(source: Path, target: Path) -> None:
    """Or a move's commit would wait while the system writes the copy out."""
    shutil.copy(source, target)
    with target.open("rb+") as copied:
        os.fsync(copied.fileno())


async def measure(folder: Path, built: Path, players: int, rounds: int) -> bool:
    old_path, new_path = folder / "old.db", folder / "new.db"
    _copy_to_disk(built, old_path)
    await history.fill(new_path, players=players, days=1, now=NOW)
    print(f"The database has {old_path.stat().st_size / 1e6:.0f} MB")

    async with (
        open_app(old_path, lambda: NOW, history.SECRET) as old,
        open_app(new_path, lambda: NOW, history.SECRET) as new,
    ):
        asked = stats_requests(old, players) | sprint_and_skill_requests(old, players)
        supply = endless_moves(old)
        # As `applegame run` does before it connects, paint the tiles first.
        await Timings().take(await anext(supply))
        timings = await in_turns(
            asked | {"today, one day old": stats_requests(new, players)["today"]}, rounds
        )
        timings["a move, alone"] = await moves_during(asyncio.sleep(3), supply)
        timings["a move, beside those requests"] = await moves_during(
            in_turns(asked, rounds), supply
        )
        timings |= await withdrawing(old, supply)
    return report(timings | await at_midnight(old_path, players))


def report(timings: dict[str, Timings]) -> bool:
    print(f"{'ms':32}{'CPU median':>12}{'slowest':>9}{'wall median':>13}{'slowest':>9}")
    for name, each in timings.items():
        cpu = f"{median(each.cpu):12.0f}{max(each.cpu):9.0f}"
        print(f"{name:32}{cpu}{median(each.wall):13.0f}{max(each.wall):9.0f}")
    met = True
    for clock in ("cpu", "wall"):
        taken = {name: getattr(each, clock) for name, each in timings.items()}
        slowest = max(map(max, taken.values()))
        growth = median(taken["today"]) / median(taken["today, one day old"])
        within = slowest <= MOST_MILLISECONDS and growth <= MOST_GROWTH
        print(
            f"By {clock} time: slowest {slowest:.0f} ms, today's {growth:.2f}× a new server's. "
            f"Goal ({MOST_MILLISECONDS} ms, {MOST_GROWTH}×): {'met' if within else 'MISSED'}"
        )
        met = met and within
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=5000)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--rounds", type=int, default=10, help="times to make each request")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the history for reuse")
    parser.add_argument("--build-only", action="store_true", help="with --keep, time nothing")
    options = parser.parse_args()
    if min(options.players, options.days, options.rounds) < 1:
        parser.error("every number must be at least 1")
    with tempfile.TemporaryDirectory() as folder:
        built = (options.keep or Path(folder)) / f"{options.players}x{options.days}.db"
        build(built, options.players, options.days)
        met = options.build_only or asyncio.run(
            measure(Path(folder), built, options.players, options.rounds)
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
