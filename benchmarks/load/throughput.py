"""Moves a second, by turns with a bare discord.py bot, other checkouts or another language.

Moves are sent as fast as they are answered, and each ratio is the median of the rounds. Use
`--against` and `--language` in separate runs: the second makes this bot play twice the moves, so
that its games run longer.
"""

import itertools
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.load import pacing
from benchmarks.load.figures import verdict
from benchmarks.load.rig import Rig, playing, todays_board
from bot.render.board import draw_board
from testkit.standin import BotProcess, StandIn

SIZES = {"players": 1000, "servers": 50, "shards": 1, "rounds": 9, "seconds": 2}
LEAST_SHARE_OF_BARE = 1 / 8
LEAST_SHARE_OF_CHECKOUT = 0.8
LEAST_SHARE_OF_ENGLISH = 0.95
_WARM_UP_SECONDS = 2
_OURS, _BARE = "this checkout", "the bare bot"

# Plays flat out for so many seconds.
Contender = Callable[[float], Awaitable[pacing.Round]]


async def measure(
    folder: Path,
    players: int,
    servers: int,
    shards: int,
    rounds: int,
    seconds: int,
    against: Sequence[Path],
    language: str | None,
) -> bool:
    async with AsyncExitStack() as stack:
        rig = await stack.enter_async_context(playing(folder / "ours", servers, players, shards))
        await rig.flat_out(_WARM_UP_SECONDS)
        rivals = {_BARE: await stack.enter_async_context(_bare_bot(folder / "bare", rig))}
        for number, checkout in enumerate(against):
            other = playing(folder / str(number), servers, players, shards, checkout)
            rivals[str(checkout)] = (await stack.enter_async_context(other)).flat_out
        translated: dict[str, Contender] = {}
        if language:
            translated[language] = partial(_in_language, rig, language)
        for flat_out in (*rivals.values(), *translated.values()):
            await flat_out(_WARM_UP_SECONDS)
        results = await _by_turns({_OURS: rig.flat_out, **translated, **rivals}, rounds, seconds)

    for name, own in results.items():
        print(f"In all, {pacing.Round(*map(sum, zip(*own, strict=True)))}: {name}")
    verdicts = []
    for name in rivals:
        least = LEAST_SHARE_OF_BARE if name == _BARE else LEAST_SHARE_OF_CHECKOUT
        verdicts.append(_judge(results[_OURS], results[name], f"Against {name}", least))
    if language:
        title = f"In {language}, against English"
        verdicts.append(_judge(results[language], results[_OURS], title, LEAST_SHARE_OF_ENGLISH))
    return all(verdicts)


async def _in_language(rig: Rig, locale: str, seconds: float) -> pacing.Round:
    """The same process and the same players, so that nothing but the language differs."""
    usual, rig.crowd.locale = rig.crowd.locale, locale
    try:
        return await rig.flat_out(seconds)
    finally:
        rig.crowd.locale = usual


async def _by_turns(
    contenders: dict[str, Contender], rounds: int, seconds: int
) -> dict[str, list[pacing.Round]]:
    """Every other round goes backwards, so that a drift in the machine's speed favours nobody."""
    results: dict[str, list[pacing.Round]] = {name: [] for name in contenders}
    order = list(contenders)
    for _ in range(rounds):
        for name in order:
            results[name].append(await contenders[name](seconds))
        print(" | ".join(f"{own[-1].rate:5.0f} moves/s" for own in results.values()))
        order.reverse()
    return results


def _judge(ours: list[pacing.Round], theirs: list[pacing.Round], title: str, least: float) -> bool:
    """By CPU time too, which a slow load generator cannot flatter."""
    pairs = list(zip(ours, theirs, strict=True))
    by_rate = median(our.rate / their.rate for our, their in pairs)
    by_cpu = median(their.cpu_ms / our.cpu_ms for our, their in pairs)
    found = f"{title}: {by_rate:.3f} by rate, {by_cpu:.3f} by CPU time"
    return verdict(found, f"at least {least} by rate", by_rate >= least)


@asynccontextmanager
async def _bare_bot(folder: Path, rig: Rig) -> AsyncIterator[Contender]:
    """It answers as many players as `rig` has, with a ready PNG of the mean size of its boards."""
    size = rig.crowd.picture_bytes // rig.crowd.moves
    print(f"{rig.discord.gateway.identifies} shard(s) connected; pictures of {size:,} bytes")
    picture = folder.with_suffix(".png")
    # Cut or padded to that size. Nothing decodes it.
    picture.write_bytes(draw_board(todays_board(rig.guilds[0]))[:size].ljust(size, b"\0"))
    command = [sys.executable, "-m", "benchmarks.load.bare", picture]
    env = {"PYTHONPATH": Path(__file__).parents[2]}
    async with StandIn(keep_bodies=False) as discord:
        guild = discord.add_guild()
        members = itertools.cycle([guild.add_member(member.name) for member in rig.members])

        async def move() -> float:
            reply = await next(members).slash("move", r1=1, c1=1, r2=1, c2=2)
            return float(reply.answer_seconds)

        async with BotProcess(discord, folder, command=command, env=env) as bare:
            yield lambda seconds: pacing.flat_out(move, bare.pid, pacing.for_seconds(seconds))
