"""What must hold for any input at all. Each target raises if it does not."""

import asyncio
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.core.app import open_app
from bot.core.refusals import RefusedError
from bot.core.text import refusals
from bot.features import installed
from bot.features.sign_in.links import Links, Target, TargetType
from bot.play.places import calendar, time_input, zones
from bot.play.players.model import Player
from bot.screens import router
from bot.screens.context import Context
from engine import Board, Game, IllegalMoveError, UnreadableBoardError, generate
from engine.boardtext import read_boards
from engine.errors import UnreadableMovesError
from engine.notation import move_name, read_moves

_NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
_TODAY = calendar.schedule_at(_NOW, "UTC", None)
_BOARD = generate("apple")
_PLAYER = Player(123456789012345678, 234567890123456789, "player")
_LINKS = Links("", "a key that is only for fuzzing", lambda: _NOW)
_TOKEN = _LINKS.token(_PLAYER, Target(TargetType.GAME, 7))
_LONGEST_MESSAGE = 2000
_KEPT_OPEN = AsyncExitStack()

installed.install()


def moves(data: bytes) -> None:
    try:
        read = read_moves(_text(data))
    except UnreadableMovesError:
        return
    assert read
    for move in read:
        assert read_moves(move_name(move)) == [move]
        with suppress(IllegalMoveError):
            Game.replay(_BOARD, [move])


def boards(data: bytes) -> None:
    try:
        read = read_boards(data)
    except UnreadableBoardError as error:
        _require_sendable(str(error))
        return
    assert read
    for board in read:
        assert Board.from_line(board.line) == board
        assert read_boards(str(board)) == [board]


def links(data: bytes) -> None:
    with suppress(RefusedError):
        _LINKS.read(_text(data))
        assert _text(data) == _TOKEN


def days(data: bytes) -> None:
    with suppress(RefusedError):
        assert 0 <= time_input.read_minute(_text(data)) < 24 * 60
    try:
        assert time_input.read_date(_text(data), _TODAY) <= _TODAY.date
    except RefusedError as refusal:
        _require_sendable(refusals.explain(refusal))


def time_zones(data: bytes) -> None:
    assert zones.suggest_zones(_text(data))
    try:
        zone = zones.find_zone(_text(data))
    except RefusedError as refusal:
        _require_sendable(refusals.explain(refusal))
    else:
        assert zones.find_zone(ZoneInfo(zone).key) == zone


def keys(data: bytes) -> None:
    """Presses for real, on one database that lasts the whole run."""
    key = _text(data)
    # These wait seconds for the solver, and take an id just as the others do.
    if not key.startswith(("hint", "review", "replay")):
        runner, ctx = _manager()
        with suppress(RefusedError):
            runner.run(router.press(ctx, key))
        with suppress(RefusedError):
            runner.run(router.submit(ctx, key, "a1b1"))


def _encoded(*texts: str) -> list[bytes]:
    return [text.encode() for text in texts]


_KEY_NAMES = [*router.BUTTONS, *router.FORMS]
_ROWS = str(_BOARD).splitlines()
# Each with good inputs to start from.
TARGETS: dict[str, tuple[Callable[[bytes], None], list[bytes]]] = {
    "moves": (moves, _encoded("g3h3 G3-H3\n3g 3h; 3 7 3 8", "Ｇ３～Ｈ３、a10→q1")),
    "boards": (
        boards,
        [
            *_encoded(str(_BOARD), _BOARD.line, "\n".join(map(",".join, _ROWS))),
            *_encoded(str([list(map(int, row)) for row in _ROWS]), f'{{"b": "{_BOARD.line}"}}'),
            str(_BOARD).encode("utf-16"),
        ],
    ),
    "links": (links, _encoded(_TOKEN)),
    "days": (days, _encoded("yesterday", "2026-12-24", "daily #1", "9:30 pm", "21h05")),
    "zones": (time_zones, _encoded("Asia/Seoul", "são paulo", "UTC+9", "est")),
    "keys": (keys, _encoded(*(name + ":1" * count for name in _KEY_NAMES for count in range(4)))),
}


def _text(data: bytes) -> str:
    try:
        # JSON can carry half of a surrogate pair.
        return data.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return data.decode(errors="ignore")


def _require_sendable(message: str) -> None:
    assert 0 < len(message) <= _LONGEST_MESSAGE


@cache
def _manager() -> tuple[asyncio.Runner, Context]:
    runner, path = asyncio.Runner(), Path(tempfile.mkdtemp()) / "fuzz.db"
    app = runner.run(_KEPT_OPEN.enter_async_context(open_app(path, lambda: _NOW, "secret")))
    ctx = Context(app, _PLAYER, 1, True, lambda _: [])
    for command in ("daily", "practice", "race"):
        runner.run(router.COMMANDS[command](ctx))
    return runner, ctx
