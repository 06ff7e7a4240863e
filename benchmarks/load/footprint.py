"""What a whole game adds to the database, and what solving a board costs the worker."""

from pathlib import Path

from benchmarks.load import pacing
from benchmarks.load.figures import cpu_seconds, megabytes
from benchmarks.load.rig import Rig, rigged

SIZES = {"players": 100, "servers": 5, "moves": 4000}
_STORED = """SELECT page_count * page_size,
                    (SELECT count(*) FROM games), (SELECT count(*) FROM moves)
             FROM pragma_page_count, pragma_page_size"""
_WHOLE_GAME = """SELECT avg((SELECT count(*) FROM moves WHERE game_id = games.id))
                 FROM games WHERE finished"""
_SOLVED_WITHIN_SECONDS = 600


async def measure(folder: Path, players: int, servers: int, moves: int) -> bool:
    async with rigged(folder, servers, players) as rig:
        await rig.start()
        # The first board also pays for loading the solver.
        first, cpu_then = await _until_solved(rig, 1)
        last, cpu_now = await _until_solved(rig, first + 3)
        per_board = (cpu_now - cpu_then) / (last - first)
        worker_mb = megabytes(rig.worker_pids()["solver"])
        print(f"A worker: {worker_mb:.0f} MB, and {per_board:.1f} CPU-s a board")

        size_then, games_then, moves_then = rig.query(_STORED)
        await pacing.flat_out(rig.crowd.move, rig.bot.pid, lambda: rig.crowd.moves < moves)
        size_now, games_now, moves_now = rig.query(_STORED)
        (length,) = rig.query(_WHOLE_GAME)

    grown, played = size_now - size_then, moves_now - moves_then
    print(f"{played:,} moves and {games_now - games_then:,} new players' games: {grown:,} bytes")
    if length:
        print(f"{grown / played * length:,.0f} bytes for a whole game, of {length:.0f} moves")
    return True


async def _until_solved(rig: Rig, count: int) -> tuple[int, float]:
    """Wait for `count` solved boards. Returns how many there are, and the workers' CPU time."""

    def best_scores() -> int:
        return int(rig.query("SELECT count(par) FROM boards")[0])

    await rig.discord.until(lambda: best_scores() >= count, within=_SOLVED_WITHIN_SECONDS)
    return best_scores(), sum(map(cpu_seconds, rig.worker_pids().values()))
