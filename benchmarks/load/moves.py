"""What a `/move` and a dragged move cost, by turns with another checkout's bot.

Both bots are reached only through Discord and the page's socket, so their code may differ freely.
"""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import fmean
from typing import Any

import aiohttp

from benchmarks.load.crowd import random_line
from benchmarks.load.figures import cpu_seconds, verdict
from benchmarks.load.pacing import AT_ONCE, Round
from benchmarks.load.rig import rigged, todays_board
from bot.web.limits import make_room_for
from engine import Move
from testkit.playing import send_move
from testkit.signing_in import open_link
from testkit.support import free_port

SIZES = {"players": 300, "servers": 10}
# Two runs of the same code differ by a few hundredths.
MOST_COST = 1.05
# Each is one move by every player. Short turns let both bots meet the same noise.
_ROUNDS = 30
# One move opens the game, and one round warms the bot up. The last move is never played.
_LEAST_MOVES = _ROUNDS + 3


class _Typist:
    def __init__(self, member: Any, line: tuple[Move, ...]) -> None:
        self._member, self._line = member, iter(line)

    async def open(self, http: aiohttp.ClientSession) -> None:
        await self.move()

    async def move(self) -> None:
        await self._type()

    async def _type(self) -> Any:
        message = (await send_move(self._member, next(self._line))).message
        if not message.text.startswith("🍎") or "❌" in message.text:
            raise RuntimeError(f"a move was not played: {message.text}")
        return message


class _Dragger(_Typist):
    async def open(self, http: aiohttp.ClientSession) -> None:
        (link,) = (button.url for button in (await self._type()).buttons if button.url)
        address, _, token = link.partition("#")
        try:
            greeting = await open_link(http, link)
        except aiohttp.ClientResponseError:
            # The other checkout may be one whose socket takes the link itself.
            greeting = {"token": token}
        self._socket = await http.ws_connect(f"{address}socket")
        await self._socket.send_json(greeting)
        self._revision = (await self._socket.receive_json())["game"]["revision"]

    async def move(self) -> None:
        request = {"do": "move", "revision": self._revision, "move": next(self._line)}
        await self._socket.send_json(request)
        self._revision += 1
        while "answer" not in (message := await self._socket.receive_json()):
            if message["type"] == "refusal":
                raise RuntimeError(f"a move was refused: {message}")
        if problem := message["answer"]["problem"]:
            raise RuntimeError(f"a move was not played: {problem}")


class _Side:
    """One bot and its players."""

    def __init__(self, pid: int, players: list[_Typist]) -> None:
        self._pid, self._players = pid, players
        self._cpu = cpu_seconds(pid)

    async def play_round(self) -> Round:
        """Its CPU time runs from the end of the last, so that work that is put off counts too."""
        began = time.monotonic()
        for first in range(0, len(self._players), AT_ONCE):
            await asyncio.gather(*(each.move() for each in self._players[first:][:AT_ONCE]))
        before, self._cpu = self._cpu, cpu_seconds(self._pid)
        return Round(len(self._players), time.monotonic() - began, self._cpu - before)


async def measure(folder: Path, players: int, servers: int, against: Path) -> bool:
    make_room_for(4 * players)
    met = []
    for name, way in ("A /move", _Typist), ("A dragged move", _Dragger):
        async with AsyncExitStack() as stack:
            rounds: dict[_Side, list[Round]] = {}
            for number, checkout in enumerate((None, against)):
                side = _side(folder / f"{way.__name__}{number}", checkout, way, servers, players)
                rounds[await stack.enter_async_context(side)] = []
            for number in range(_ROUNDS + 1):
                # Every other round goes backwards, so that a drift in speed favours neither.
                for each in reversed(rounds) if number % 2 else rounds:
                    rounds[each].append(await each.play_round())
        ours, theirs = (fmean(one.cpu_ms for one in own[1:]) for own in rounds.values())
        found = f"{name}: {ours:.2f} CPU-ms here, {theirs:.2f} in {against}: {ours / theirs:.2f}×"
        met.append(verdict(found, f"at most {MOST_COST}", ours <= MOST_COST * theirs))
    return all(met)


@asynccontextmanager
async def _side(
    folder: Path, checkout: Path | None, way: type[_Typist], servers: int, players: int
) -> AsyncIterator[_Side]:
    bind, chance = f"127.0.0.1:{free_port()}", random.Random(0)
    async with (
        rigged(folder, servers, players, checkout=checkout) as rig,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
    ):
        await rig.create_oldest_database()
        rig.bot.env |= {"APPLEGAME_WEB_URL": f"http://{bind}", "APPLEGAME_WEB_BIND": bind}
        await rig.bot.start()
        crowd = []
        for member in rig.members:
            board = todays_board(member.guild)
            tries = (random_line(board, chance) for _ in range(1000))
            crowd.append(way(member, next(line for line in tries if len(line) >= _LEAST_MOVES)))
            await crowd[-1].open(http)
        yield _Side(rig.bot.pid, crowd)
