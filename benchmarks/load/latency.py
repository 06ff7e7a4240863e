"""The wait for a move's picture, at half the peak rate."""

from pathlib import Path

from benchmarks.load.figures import p99, spread, verdict
from benchmarks.load.rig import playing

SIZES = {"players": 1000, "servers": 50, "seconds": 30}
MOST_P99_MS, MOST_MS = 250, 3000


async def measure(folder: Path, players: int, servers: int, seconds: int) -> bool:
    async with playing(folder, servers, players) as rig:
        peak = await rig.flat_out(seconds / 6)
        print(f"Peak: {peak}")
        waits = await rig.at_rate(peak.rate / 2, seconds)
    return judge(f"At {peak.rate / 2:.0f} a second", waits)


def judge(when: str, waits: list[float]) -> bool:
    return verdict(
        f"{when}, {spread(waits)}",
        f"p99 under {MOST_P99_MS} ms, none past {MOST_MS:,}",
        p99(waits) < MOST_P99_MS and max(waits) <= MOST_MS,
    )
