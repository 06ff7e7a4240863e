"""Moves at a steady rate, while others ask for slow things and one player floods /rate.

The askers want replays, reviews, stats and screenshots rated, and a new server opens its first
daily. Reviews are asked for faster than they can be served, so some are refused. A longer queue
would only lengthen the wait.
"""

import asyncio
import itertools
import random
import time
from collections import Counter, defaultdict
from collections.abc import Coroutine
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.load import latency
from benchmarks.load.figures import cpu_seconds, megabytes, verdict
from benchmarks.load.reviews import SEED, finished_players
from benchmarks.load.rig import Rig, rigged
from engine import generate
from testkit import screenshots

SIZES = {"players": 1000, "servers": 50, "rate": 100, "askers": 100, "pause": 20, "seconds": 40}
MOST_ACKNOWLEDGE_SECONDS, MOST_BEST_KNOWN_SECONDS, MOST_MB = 3, 30, 700
_FILES_A_SECOND = 2
_LOOKS_A_SECOND = 4
# The largest files that /rate takes, none of which holds a board.
_FLOOD = (
    ("ones.txt", b"1\n" * 249_000),
    ("lists.json", b"[1]" * 166_000),
    ("noise.png", random.Random(0).randbytes(9_900_000)),
)


class Requests:
    """Everything that is asked besides moves, by its name."""

    def __init__(self) -> None:
        self.replies: dict[str, list[Any]] = defaultdict(list)

    async def keep_asking(self, member: Any, number: int, pause: float, shot: bytes) -> None:
        """Each of four requests by turns, with a random pause before each."""
        chance = random.Random(number)
        requests: list[tuple[str, str, dict[str, Any]]] = [
            ("replay", "replay", {}),
            ("review", "review", {}),
            ("stats", "stats", {}),
            ("screenshot", "rate", {"file": ("shot.png", shot)}),
        ]
        for name, command, options in itertools.islice(itertools.cycle(requests), number, None):
            await asyncio.sleep(chance.expovariate(1 / pause))
            self.replies[name].append(member.slash(command, **options))

    async def flood(self, member: Any) -> None:
        """Twenty files at once, and then more without waiting for an answer."""
        for sent, file in enumerate(itertools.cycle(_FLOOD)):
            self.replies["flood"].append(member.slash("rate", file=file))
            await asyncio.sleep(0 if sent < 20 else 1 / _FILES_A_SECOND)

    def report(self) -> None:
        for name, replies in sorted(self.replies.items()):
            served = [r.answer_seconds for r in replies if r.message and r.message.attachments]
            waiting = sum(reply.message is None for reply in replies)
            refusals = Counter(
                r.message.text[:24] for r in replies if r.message and not r.message.attachments
            )
            times = f" (median {median(served):.1f} s, slowest {max(served):.1f})" if served else ""
            print(
                f"{name}: {len(replies)} asked, {len(served)} served{times}, "
                f"{waiting} still waiting, answered in words: {dict(refusals)}"
            )


async def measure(
    folder: Path, players: int, servers: int, rate: int, askers: int, pause: int, seconds: int
) -> bool:
    shot = screenshots.saved(screenshots.on_desktop(screenshots.draw(generate("shot")), seed=0))
    async with rigged(folder, servers, players) as rig:
        await rig.fake_best_known(SEED)
        await rig.start()
        members = await finished_players(rig, askers)
        flooder = rig.guilds[0].add_member("flooder")
        # Lateness is measured here, so it must not end the run.
        rig.discord.ack_deadline = rig.discord.patience = 600

        requests, peaks = Requests(), Counter[str]()
        load: list[Coroutine[Any, Any, None]] = [
            *(requests.keep_asking(m, n, pause, shot) for n, m in enumerate(members)),
            requests.flood(flooder),
            _watch_memory(rig, peaks),
        ]
        async with asyncio.TaskGroup() as group:
            endless = [group.create_task(each) for each in load]
            solving = group.create_task(_time_a_new_daily(rig, after=seconds / 4))
            cpu = cpu_seconds(rig.bot.pid)
            waits = await rig.at_rate(rate, seconds)
            busy = (cpu_seconds(rig.bot.pid) - cpu) / seconds
            solved_after = await solving
            for task in endless:
                task.cancel()
        others = [reply for replies in requests.replies.values() for reply in replies]
        await asyncio.gather(*(reply.acknowledged() for reply in others))

    print(f"The bot used {busy:.0%} of a core.")
    requests.report()
    # No move's acknowledgement can be later than its answer.
    slowest = max(max(waits) / 1000, *(reply.ack_seconds for reply in others))
    return all(
        [
            verdict(
                f"The slowest of {len(waits) + len(others):,} acknowledgements: {slowest:.2f} s",
                f"at most {MOST_ACKNOWLEDGE_SECONDS} s",
                slowest <= MOST_ACKNOWLEDGE_SECONDS,
            ),
            latency.judge(f"At {rate} a second", waits),
            verdict(
                f"A new daily had its best known score after {solved_after:.1f} s",
                f"within {MOST_BEST_KNOWN_SECONDS} s",
                solved_after <= MOST_BEST_KNOWN_SECONDS,
            ),
            verdict(
                f"The peaks of memory add up to {peaks.total()} MB, {dict(peaks)}",
                f"under {MOST_MB} MB",
                peaks.total() < MOST_MB,
            ),
        ]
    )


async def _watch_memory(rig: Rig, peaks: Counter[str]) -> None:
    while True:
        for name, pid in ({"bot": rig.bot.pid} | rig.worker_pids()).items():
            peaks[name] = max(peaks[name], round(megabytes(pid, peak=True)))
        await asyncio.sleep(1 / _LOOKS_A_SECOND)


async def _time_a_new_daily(rig: Rig, after: float) -> float:
    """In a server that has just invited the bot, so that its board was not solved ahead."""
    await asyncio.sleep(after)
    guild = rig.discord.add_guild()
    began = time.monotonic()
    await guild.add_member("first").slash("daily")
    solved = f"""SELECT count(par) FROM contests JOIN boards ON boards.id = board_id
                 WHERE server_id = {guild.id}"""
    for _ in range(2 * MOST_BEST_KNOWN_SECONDS * _LOOKS_A_SECOND):
        if rig.query(solved)[0]:
            break
        await asyncio.sleep(1 / _LOOKS_A_SECOND)
    return time.monotonic() - began
