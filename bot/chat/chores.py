"""Runs `bot.game.upkeep`'s chores, with what the client knows."""

import logging
import time
from datetime import datetime, timedelta

import discord

from bot.game import upkeep
from bot.game.arcade import Arcade

_A_JUMP = timedelta(minutes=1)

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, client: discord.Client, arcade: Arcade) -> None:
        self._client = client
        self._arcade = arcade
        self._clock_offset = self._offset()
        # The clock may have been wrong in the run before this one.
        self._schedules_in_doubt = True

    async def watch_clock(self) -> None:
        offset = self._offset()
        jump, self._clock_offset = offset - self._clock_offset, offset
        if abs(jump) >= _A_JUMP:
            direction = "forward" if jump > timedelta() else "back"
            log.warning(
                "The clock jumped %s by %s, to %s. If that is wrong, correct it: nothing is lost",
                direction,
                timedelta(seconds=round(abs(jump).total_seconds())),
                f"{self._arcade.now():%Y-%m-%d %H:%M} UTC",
            )
            self._schedules_in_doubt |= direction == "back"
        if self._schedules_in_doubt:
            await upkeep.look_at_schedules_again(self._arcade)
            self._schedules_in_doubt = False

    async def forget(self) -> None:
        await upkeep.forget_spent_attempts(self._arcade)
        # Until then, the list of servers is not whole.
        if self._client.is_ready():
            await upkeep.note_servers(self._arcade, {guild.id for guild in self._client.guilds})

    def _offset(self) -> datetime:
        return self._arcade.now() - timedelta(seconds=time.monotonic())
