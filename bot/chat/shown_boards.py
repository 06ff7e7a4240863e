"""Keeps each player's chat down to one private board."""

import logging
from collections import OrderedDict
from datetime import datetime, timedelta
from typing import NamedTuple

import aiohttp
import discord

from bot.chat.reply import Shown
from bot.store.members import Player

# A private message can be removed only with its interaction's token, which lasts 15 minutes.
_TOKEN_LIFE = timedelta(minutes=14)

log = logging.getLogger(__name__)


class ShownBoard(NamedTuple):
    order: int
    shown_at: datetime
    message: Shown


class ShownBoards:
    """In memory only: tokens are credentials, and a stray board after a restart does no harm."""

    def __init__(self) -> None:
        self._newest: OrderedDict[tuple[int, int], ShownBoard] = OrderedDict()

    async def replace(self, player: Player, board: ShownBoard) -> None:
        while self._newest and board.shown_at - self._oldest().shown_at > _TOKEN_LIFE:
            self._newest.popitem(last=False)
        key = player.server_id, player.user_id
        other = self._newest.pop(key, board)
        # Two replies can arrive out of order, so the one to go may be `board` itself.
        older, self._newest[key] = sorted((other, board), key=lambda each: each.order)
        if other is not board and not board.message.in_place:
            try:
                await older.message.remove()
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                log.debug("An old board stays: %s", error)

    def _oldest(self) -> ShownBoard:
        return next(iter(self._newest.values()))
