"""The main process's memory after a tenth of the moves, and after all of them."""

from pathlib import Path

from benchmarks.load import pacing
from benchmarks.load.figures import megabytes, verdict
from benchmarks.load.rig import Rig, playing

SIZES = {"players": 1000, "servers": 50, "moves": 100_000}
MOST_MB, MOST_GROWTH_MB = 150, 10


async def measure(folder: Path, players: int, servers: int, moves: int) -> bool:
    async with playing(folder, servers, players) as rig:
        used = [await _after(rig, moves * tenth / 10) for tenth in range(1, 11)]
        peak = megabytes(rig.bot.pid, peak=True)
    growth = used[-1] - used[0]
    return verdict(
        f"{used[-1]:.1f} MB (peak {peak:.1f}), {growth:+.1f} since the first tenth",
        f"under {MOST_MB} MB, and under {MOST_GROWTH_MB} more",
        used[-1] < MOST_MB and growth < MOST_GROWTH_MB,
    )


async def _after(rig: Rig, moves: float) -> float:
    played = await pacing.flat_out(rig.crowd.move, rig.bot.pid, lambda: rig.crowd.moves < moves)
    used = megabytes(rig.bot.pid)
    print(f"{rig.crowd.moves:8,} moves: {used:.1f} MB; {played}", flush=True)
    return used
