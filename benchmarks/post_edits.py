"""Counts the edits to many servers' posts on a simulated clock, with scores that never rest.

python -m benchmarks.post_edits [--servers 2000] [--minutes 130]

It counts the edits that the rules allow, and sends none.
"""

import argparse
import asyncio
import tempfile
import time
from collections import defaultdict
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from statistics import median

from bot.core.app import App, open_app
from bot.features.posts import edits as post_edits
from bot.features.posts import rules as post_rules
from bot.features.posts.model import SentMessage
from bot.play.contests import daily
from testkit.support import SECRET, FakeClock, play_daily, player


async def post_everywhere(app: App, servers: int) -> None:
    for server_id in range(1000, 1000 + servers):
        someone = player(1, server_id)
        today = await daily.today(app, server_id)
        await post_rules.record_sent(app, today)
        await post_edits.follow(app, today, None, "", SentMessage(1, 1, has_picture=True))
        await play_daily(app, someone, 1)


async def count(app: App, clock: FakeClock, servers: int, minutes: int) -> None:
    edited: dict[bool, defaultdict[int, list[datetime]]] = defaultdict(lambda: defaultdict(list))
    rates: defaultdict[bool, list[float]] = defaultdict(list)
    for turn in range(minutes * 60 // post_edits.ROUND_SECONDS):
        clock.advance(seconds=post_edits.ROUND_SECONDS)
        if turn % 6 == 0:
            async with app.transaction() as uow:
                await uow.db.run("UPDATE games SET score = score + 1")
        if stale := await post_edits.next_round(app):
            is_old = post_edits.is_old(stale[0], clock.now)
            rates[is_old].append(len(stale) / post_edits.ROUND_SECONDS)
            for post in stale:
                edited[is_old][post.server_id].append(clock.now)
                await post_edits.record_shown(app, post, digest=post.revision)
    for is_old, times in edited.items():
        gaps = [(b - a).total_seconds() / 60 for each in times.values() for a, b in pairwise(each)]
        print(
            f"{'Old' if is_old else 'New'} posts: {sum(map(len, times.values())):,} edits, "
            f"at most {max(rates[is_old]):g} a second, in {len(times):,} of {servers:,} servers"
        )
        if gaps:
            print(f"  Minutes between one post's edits: {min(gaps):.1f} to {max(gaps):.1f}")


async def time_idle_round(app: App, clock: FakeClock) -> None:
    """With nothing to edit, a round has to look at every post."""
    clock.advance(seconds=post_edits.OLD_POST_GAP.total_seconds())
    while stale := await post_edits.next_round(app):
        for post in stale:
            await post_edits.record_shown(app, post, digest=post.revision)
    clock.advance(seconds=post_edits.OLD_POST_GAP.total_seconds())
    seconds = []
    for _ in range(9):
        began = time.perf_counter()
        assert not await post_edits.next_round(app)
        seconds.append(time.perf_counter() - began)
    print(f"A round that finds nothing to edit takes {1000 * median(seconds):.0f} ms")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=2000)
    parser.add_argument("--minutes", type=int, default=130)
    options, clock = parser.parse_args(), FakeClock("2026-12-25 09:00")
    with tempfile.TemporaryDirectory() as folder:
        async with open_app(Path(folder) / "applegame.db", clock, SECRET) as app:
            await post_everywhere(app, options.servers)
            await count(app, clock, options.servers, options.minutes)
            await time_idle_round(app, clock)


if __name__ == "__main__":
    asyncio.run(main())
