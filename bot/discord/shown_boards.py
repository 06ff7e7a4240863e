"""Keeps a player's chat down to one private board a game, and redraws one that is being dragged."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from cachetools import TTLCache

from bot.discord.background import Background
from bot.discord.errors import REQUEST_FAILURES
from bot.discord.reply import Shown

# A private message can be changed only with its interaction's token, which lasts 15 minutes.
_TOKEN_LIFE = timedelta(minutes=14)
# Each holds a whole interaction, of about 4.5 KB. Past this, the longest idle game is forgotten.
MOST_GAMES = 2000
# A board that is being dragged is drawn again this often, and at once when its game ends.
REFRESH_GAP = timedelta(seconds=30)


class ShownBoard(NamedTuple):
    order: int
    message: Shown
    # Shows the game as it now stands.
    refresh: Callable[[], Awaitable[None]]


class ShownBoards:
    """In memory only: tokens are credentials, and a stray board after a restart does no harm."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._clock = background.clock
        self._newest = TTLCache[int, ShownBoard, datetime](MOST_GAMES, _TOKEN_LIFE, self._clock)
        self._refresh_at: dict[int, datetime] = {}

    async def replace(self, game_id: int, board: ShownBoard) -> None:
        other = self._newest.get(game_id, board)
        # Two replies can arrive out of order, so the one to go may be `board` itself.
        older, self._newest[game_id] = sorted((other, board), key=lambda each: each.order)
        if other is not board and not board.message.in_place:
            await _unless_dismissed(older.message.remove)

    def mark_outdated(self, game_id: int, *, is_over: bool) -> None:
        if is_over:
            self._refresh_at[game_id] = self._clock()
        else:
            self._refresh_at.setdefault(game_id, self._clock() + REFRESH_GAP)

    async def tick(self) -> None:
        now = self._clock()
        for game_id in [each for each, due_at in self._refresh_at.items() if due_at <= now]:
            board, name = self._newest.get(game_id), f"Redrawing game {game_id}'s board"
            if not board or self._background.start(name, partial(_unless_dismissed, board.refresh)):
                del self._refresh_at[game_id]


async def _unless_dismissed(request: Callable[[], Awaitable[None]]) -> None:
    """Its player may have dismissed the board, and an old one that stays does no harm."""
    with suppress(*REQUEST_FAILURES):
        await request()
