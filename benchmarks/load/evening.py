"""Twelve friends play an evening and leave: the memory at its peak and afterwards.

Each plays the daily and a practice board, and asks for stats, a review, a replay and a screenshot's
rating. The idle time is long enough for the workers to stop.
"""

import asyncio
import random
from contextlib import suppress
from pathlib import Path
from typing import Any

from benchmarks.load.crowd import random_line
from benchmarks.load.figures import megabytes, verdict
from benchmarks.load.rig import Rig, rigged, todays_board
from engine import generate
from testkit import screenshots
from testkit.playing import typed

SIZES = {"players": 12, "idle": 300}
MOST_PEAK_MB, MOST_IDLE_MB, MOST_WAKING_SECONDS = 400, 120, 4
_LOOKS_A_SECOND = 10
_MOVES_ONE_BY_ONE = 10


async def measure(folder: Path, players: int, idle: int) -> bool:
    async with rigged(folder, 1, players) as rig:
        rig.discord.patience = 600
        await rig.bot.start()
        print(f"At the start: {_memory(rig)}")
        samples: list[dict[str, int]] = []
        watching = asyncio.create_task(_watch(rig, samples))
        await asyncio.gather(*(_play(member, n) for n, member in enumerate(rig.members)))
        unsolved = "SELECT count(*) FROM boards WHERE par IS NULL"
        await rig.discord.until(lambda: rig.query(unsolved) == (0,), within=600)
        # Left for after the rest, so that it is not remembered.
        await _practise(rig.members[0], "the next morning", random.Random(0))
        await rig.discord.until(lambda: rig.query(unsolved) == (0,), within=600)
        watching.cancel()

        await asyncio.sleep(idle)
        resting = _memory(rig)
        review = await _picture(rig.members[0], "review")

    peak = max(samples, key=lambda sample: sum(sample.values()))
    return all(
        [
            verdict(
                f"At the peak: {peak}",
                f"under {MOST_PEAK_MB} MB in all",
                sum(peak.values()) < MOST_PEAK_MB,
            ),
            verdict(
                f"{idle} s after the last job: {resting}",
                f"under {MOST_IDLE_MB} MB in all",
                sum(resting.values()) < MOST_IDLE_MB,
            ),
            verdict(
                f"The next review took {review.answer_seconds:.1f} s",
                f"within {MOST_WAKING_SECONDS} s",
                review.answer_seconds <= MOST_WAKING_SECONDS,
            ),
        ]
    )


async def _play(member: Any, number: int) -> None:
    """The daily, the tables, a practice board with its review and replay, and a screenshot."""
    chance = random.Random(number)
    await asyncio.sleep(number)
    await member.slash("daily")
    line = random_line(todays_board(member.guild), chance)
    for move in line[:_MOVES_ONE_BY_ONE]:
        await member.slash("move", **move._asdict())
    await member.slash("moves", moves=typed(line[_MOVES_ONE_BY_ONE:]))
    await member.slash("leaderboard")
    await _picture(member, "stats")
    await _practise(member, f"board {number}", chance)
    await _picture(member, "review")
    await _picture(member, "replay")
    shot = screenshots.on_desktop(screenshots.draw(generate(f"shot {number}")), seed=number)
    await _picture(member, "rate", file=("shot.png", screenshots.saved(shot)))


async def _practise(member: Any, seed: str, chance: random.Random) -> None:
    await member.slash("practice", seed=seed)
    await member.slash("moves", moves=typed(random_line(generate(seed), chance)))


async def _picture(member: Any, command: str, **options: object) -> Any:
    reply = await member.slash(command, **options)
    if not reply.message.attachments:
        raise RuntimeError(f"/{command} was refused: {reply.message.text}")
    return reply


def _memory(rig: Rig) -> dict[str, int]:
    """Megabytes for each process. Libraries that they share are counted in each."""
    used = {}
    for name, pid in ({"bot": rig.bot.pid} | rig.worker_pids()).items():
        # A worker may have stopped just now.
        with suppress(OSError, IndexError):
            used[name] = round(megabytes(pid))
    return used


async def _watch(rig: Rig, samples: list[dict[str, int]]) -> None:
    while True:
        samples.append(_memory(rig))
        await asyncio.sleep(1 / _LOOKS_A_SECOND)
