"""The time that a move takes, by turns in a server and in one with ten times its history."""

from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from benchmarks.load.figures import verdict
from benchmarks.load.rig import DAY, START, Rig, rigged
from bot.play.players.model import Player
from testkit import history

SIZES = {"players": 1000, "days": 10, "rounds": 5, "seconds": 2}
MOST_GROWTH = 1.2


async def measure(folder: Path, players: int, days: int, rounds: int, seconds: int) -> bool:
    async with AsyncExitStack() as stack:
        young = await stack.enter_async_context(rigged(folder / "young", 1, players))
        old = await stack.enter_async_context(rigged(folder / "old", 1, players))
        await _start_aged(young, days)
        await _start_aged(old, 10 * days)
        pairs = []
        for _ in range(rounds):
            short, long = await young.flat_out(seconds), await old.flat_out(seconds)
            print(f"{days} days {short} | {10 * days} days {long}")
            pairs.append((short, long))
    growth = median(short.rate / long.rate for short, long in pairs)
    by_cpu = median(long.cpu_ms / short.cpu_ms for short, long in pairs)
    return verdict(
        f"{growth:.2f}× the time per move, and {by_cpu:.2f}× the CPU time",
        f"at most {MOST_GROWTH}×",
        growth <= MOST_GROWTH,
    )


async def _start_aged(rig: Rig, days: int) -> None:
    """Everyone who is about to play has played every day until yesterday."""
    everyone = [Player(member.guild.id, member.id, member.name) for member in rig.members]
    await history.fill_for(rig.bot.database, everyone, days, START - DAY, days_with_moves=days)
    await rig.fake_best_known()
    games, moves = rig.query("SELECT (SELECT count(*) FROM games), count(*) FROM moves")
    print(f"{games:,} games, {moves:,} moves, {rig.bot.database.stat().st_size / 1e6:.0f} MB")
    await rig.start()
