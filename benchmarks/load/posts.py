"""Every server's daily post due in the same minute, with no board solved, while play goes on."""

import time
from bisect import bisect_left
from datetime import timedelta
from pathlib import Path

from benchmarks.load import latency, pacing
from benchmarks.load.figures import verdict
from benchmarks.load.rig import DAY, START, Rig, rigged
from bot.core.app import UnitOfWork, open_app
from bot.features.posts import store as post_store
from bot.play.contests import daily
from bot.play.places import store as servers
from bot.play.places.model import Server
from testkit.history import SECRET

SIZES = {"servers": 2000, "players": 1000, "rate": 50}
GLOBAL_LIMIT = 50
_DUE = START.replace(hour=13, minute=0, second=0, microsecond=0)
_SLOWEST_POSTS_PER_SECOND = 5


async def measure(folder: Path, servers: int, players: int, rate: int) -> bool:
    async with rigged(folder, servers, players) as rig:
        await _schedule(rig)
        rig.bot.set_time(_DUE - timedelta(hours=1))
        await rig.start()
        channels = [guild.channel for guild in rig.guilds]
        unposted = channels.copy()
        in_time = pacing.for_seconds(10 + servers / _SLOWEST_POSTS_PER_SECOND)

        def posting() -> bool:
            while unposted and unposted[-1].posts:
                unposted.pop()
            return bool(unposted) and in_time()

        rig.bot.set_time(_DUE)
        began = time.monotonic()
        waits = await pacing.at_rate(rig.crowd.move, rate, posting)
        seconds = time.monotonic() - began
        (late,) = rig.query(
            """SELECT count(*) FROM posts JOIN contests ON contests.id = contest_id
               JOIN boards ON boards.id = board_id WHERE sent_at AND par IS NULL"""
        )
        refused = sum(refusal.code == 429 for refusal in rig.discord.refusals)

    once = sum(len(channel.posts) == 1 for channel in channels)
    busiest = _most_in_a_second([post for channel in channels for post in channel.posts])
    verdicts = [
        verdict(
            f"{once:,} of {servers:,} posted exactly once in {seconds:.0f} s, "
            f"at most {busiest} in any second, with {refused} 429s",
            f"all, within {GLOBAL_LIMIT} a second",
            once == servers and busiest <= GLOBAL_LIMIT and not refused,
        ),
        verdict(f"{late:,} were out unsolved", "no post waits for the solver", late > 0),
        latency.judge(f"Meanwhile, at {rate} a second", waits),
    ]
    return all(verdicts)


async def _schedule(rig: Rig) -> None:
    """Each server also has yesterday's daily, to close and to report on."""
    async with (
        open_app(rig.bot.database, lambda: START, SECRET) as app,
        app.transaction() as uow,
    ):
        for guild in rig.guilds:
            server = Server(guild.id, channel_id=guild.channel.id, post_minute=_DUE.hour * 60)
            await servers.save(uow.db, server)
            await daily.open_today(UnitOfWork(uow.db, START - DAY, SECRET), guild.id)
            await post_store.set_due(uow.db, guild.id, _DUE)


def _most_in_a_second(message_ids: list[int]) -> int:
    # An id's high bits are the millisecond in which it was made.
    times = sorted(message_id >> 22 for message_id in message_ids)
    return max((bisect_left(times, at + 1000) - n for n, at in enumerate(times)), default=0)
