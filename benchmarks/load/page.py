"""The page under load: a crowd that opens it at once, a big race, and many players dragging."""

import asyncio
import gc
import random
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import aiohttp

from benchmarks.load.figures import cpu_seconds, megabytes, p99, spread, verdict
from benchmarks.load.rig import Rig, rigged
from bot.core.app import App, open_app
from bot.features.races import rules as race_rules
from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.rules import open_links
from bot.play.games.active_game import open_scheduled
from bot.play.kinds import Kind
from bot.play.players.model import Player
from bot.web.limits import make_room_for
from engine import Board, Move, play_greedy
from testkit.history import SECRET
from testkit.signing_in import open_link
from testkit.support import free_port

SIZES = {"crowd": 60, "racers": 200, "players": 1000, "seconds": 10}

_DRAG_GAP_SECONDS = 2
_PLAYERS_PER_SERVER = 50
_SMALL_RACE = 10
# As a browser opens to one host, without HTTP/2.
_CONNECTIONS_PER_BROWSER = 6


class Dragger:
    """One player's socket. It reads all that it is sent, as a page does."""

    def __init__(self, websocket: aiohttp.ClientWebSocketResponse, moves: Sequence[Move]) -> None:
        self._socket = websocket
        self._moves = moves
        self._answers: asyncio.Queue[str] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self._socket:
            if '"answer"' in message.data or '"refusal"' in message.data:
                self._answers.put_nowait(message.data)

    async def drag(self, first_at: float, count: int) -> list[float]:
        """Each wait is in milliseconds from when the move was due, so a backlog counts."""
        waits = []
        for revision, move in enumerate(self._moves[:count]):
            due = first_at + revision * _DRAG_GAP_SECONDS
            await asyncio.sleep(due - time.monotonic())
            await self._socket.send_json({"do": "move", "revision": revision, "move": move})
            answer = await self._answers.get()
            if '"problem": null' not in answer:
                raise RuntimeError(f"a move was not played: {answer[-300:]}")
            waits.append((time.monotonic() - due) * 1000)
        return waits


async def measure(folder: Path, crowd: int, racers: int, players: int, seconds: int) -> bool:
    make_room_for(2 * players + crowd * _CONNECTIONS_PER_BROWSER)
    async with _serving(folder / "crowd", crowd, crowd) as (_, address, tokens):
        began = time.monotonic()
        await asyncio.gather(*(_open_page(address, token) for token in tokens))
        took = time.monotonic() - began
    found = f"{crowd} players at one address all had every file and their board in {took:.2f} s"
    met = [verdict(found, "2 s", took <= 2)]

    costs = []
    for size in (2, racers):
        _, cost = await _drag(folder / f"race-{size}", racers, size, seconds, racing=True)
        costs.append(cost)
    found = f"A move in a race of {racers} costs {costs[1] / costs[0]:.2f} times one in a race of 2"
    met.append(verdict(found, "at most 2", costs[1] <= 2 * costs[0]))

    half = players // 2
    for name, count, per_server, racing in (
        (f"{half} players in one race", half, half, True),
        (f"{half} players in races of {_SMALL_RACE}", half, _SMALL_RACE, True),
        (f"{players} players on dailies", players, _PLAYERS_PER_SERVER, False),
    ):
        waits, _ = await _drag(folder / name, count, per_server, seconds, racing=racing)
        met.append(verdict(f"{name}: p99 {p99(waits):.0f} ms", "100 ms", p99(waits) < 100))
    return all(met)


async def _drag(
    folder: Path, players: int, per_server: int, seconds: int, *, racing: bool = False
) -> tuple[list[float], float]:
    """The waits, and the bot's CPU-milliseconds a move. Each server has one daily or race."""
    async with (
        _serving(folder, players, per_server, racing=racing) as (rig, address, tokens),
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
    ):
        lines: dict[bytes, Sequence[Move]] = {}
        draggers = []
        for websocket, digits in await asyncio.gather(*(_watch(http, address, t) for t in tokens)):
            lines[digits] = lines.get(digits) or play_greedy(Board(digits)).moves
            draggers.append(Dragger(websocket, lines[digits]))
        # A pause to collect this process's garbage would be counted against the bot.
        gc.freeze()
        chance, first_at = random.Random(0), time.monotonic() + 0.2
        starts = [first_at + chance.uniform(0, _DRAG_GAP_SECONDS) for _ in draggers]
        moves, before = max(1, seconds // _DRAG_GAP_SECONDS), cpu_seconds(rig.bot.pid)
        dragged = await asyncio.gather(
            *(each.drag(start, moves) for each, start in zip(draggers, starts, strict=True))
        )
        waits = [wait for each in dragged for wait in each]
        cost = (cpu_seconds(rig.bot.pid) - before) * 1000 / len(waits)
        what = f"races of {per_server}" if racing else "dailies"
        memory = f"{megabytes(rig.bot.pid):.0f} MB"
        print(f"{players} players in {what}, {spread(waits)}; {cost:.2f} CPU-ms each, {memory}")
        return waits, cost


async def _open_page(address: str, token: str) -> None:
    connector = aiohttp.TCPConnector(limit=_CONNECTIONS_PER_BROWSER)
    async with aiohttp.ClientSession(connector=connector, raise_for_status=True) as http:

        async def fetch(path: str) -> bytes:
            async with http.get(address + path) as response:
                return await response.read()

        html = (await fetch("")).decode()
        await asyncio.gather(*map(fetch, set(re.findall(r'"(static/[^"]+)"', html))))
        await _watch(http, address, token)


async def _watch(
    http: aiohttp.ClientSession, address: str, token: str
) -> tuple[aiohttp.ClientWebSocketResponse, bytes]:
    greeting = await open_link(http, f"{address}#{token}")
    websocket = await http.ws_connect(f"{address}socket")
    await websocket.send_json(greeting)
    return websocket, bytes((await websocket.receive_json())["game"]["start"])


@asynccontextmanager
async def _serving(
    folder: Path, players: int, per_server: int, *, racing: bool = False
) -> AsyncIterator[tuple[Rig, str, list[str]]]:
    """The real bot, its page's address, and a link's token for each player."""
    bind = f"127.0.0.1:{free_port()}"
    async with rigged(folder, -(-players // per_server), players) as rig:
        # A minute ago, so that every countdown is over.
        then = datetime.now(UTC) - timedelta(minutes=1)
        async with open_app(rig.bot.database, lambda: then, SECRET) as app:
            links = await open_links(app, "", secret=rig.discord.token)
            tokens: list[str] = []
            for guild in rig.guilds:
                members = [Player(guild.id, m.id, m.name) for m in rig.members if m.guild is guild]
                targets = await (_begin_race if racing else _open_dailies)(app, members)
                tokens += map(links.token, members, targets)
        await rig.fake_best_known()
        rig.bot.env |= {"APPLEGAME_WEB_URL": f"http://{bind}", "APPLEGAME_WEB_BIND": bind}
        await rig.bot.start()
        yield rig, f"http://{bind}/", tokens


async def _begin_race(app: App, members: list[Player]) -> list[Target]:
    race = await race_rules.open_lobby(app, members[0], None, race_rules.MOST_MINUTES)
    await asyncio.gather(*(race_rules.join(app, member, race.id) for member in members))
    await race_rules.start(app, members[0], race.id)
    return [Target(TargetType.RACE, race.id)] * len(members)


async def _open_dailies(app: App, members: list[Player]) -> list[Target]:
    opened = await asyncio.gather(*(open_scheduled(app, each, Kind.DAILY) for each in members))
    return [Target(TargetType.GAME, view.record.id) for view in opened]
