"""Keeps a player's chat down to one private board a game, and knows which are out of date."""

import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.discord.errors import REQUEST_FAILURES
from bot.discord.reply import Shown

# A private message can be changed only with its interaction's token, which lasts 15 minutes.
_TOKEN_LIFE = timedelta(minutes=14)
# Each holds a whole interaction, of about 4.5 KB. Past this, the longest idle game is forgotten.
MOST_GAMES = 2000
# A board that is being dragged is drawn again this often, and at once when its game ends.
REFRESH_GAP = timedelta(seconds=30)

log = logging.getLogger(__name__)


class ShownBoard(NamedTuple):
    order: int
    shown_at: datetime
    message: Shown
    # Shows the game as it now stands.
    refresh: Callable[[], Awaitable[None]]


class ShownBoards:
    """In memory only: tokens are credentials, and a stray board after a restart does no harm."""

    def __init__(self) -> None:
        self._newest: OrderedDict[int, ShownBoard] = OrderedDict()
        self._refresh_at: dict[int, datetime] = {}

    def mark_outdated(self, game_id: int, now: datetime, *, is_over: bool) -> None:
        if is_over:
            self._refresh_at[game_id] = now
        else:
            self._refresh_at.setdefault(game_id, now + REFRESH_GAP)

    def mark_current(self, game_id: int) -> None:
        self._refresh_at.pop(game_id, None)

    def due_for_refresh(self, now: datetime) -> list[tuple[int, ShownBoard]]:
        self._refresh_at = {
            game_id: due_at
            for game_id, due_at in self._refresh_at.items()
            if game_id in self._newest and now - self._newest[game_id].shown_at <= _TOKEN_LIFE
        }
        return [(key, self._newest[key]) for key, at in self._refresh_at.items() if at <= now]

    async def replace(self, game_id: int, board: ShownBoard) -> None:
        while self._newest and board.shown_at - self._oldest().shown_at > _TOKEN_LIFE:
            self._newest.popitem(last=False)
        other = self._newest.pop(game_id, board)
        # Two replies can arrive out of order, so the one to go may be `board` itself.
        older, self._newest[game_id] = sorted((other, board), key=lambda each: each.order)
        if len(self._newest) > MOST_GAMES:
            self._newest.popitem(last=False)
        if other is not board and not board.message.in_place:
            try:
                await older.message.remove()
            except REQUEST_FAILURES as error:
                log.debug("An old board stays: %s", error)

    def _oldest(self) -> ShownBoard:
        return next(iter(self._newest.values()))
