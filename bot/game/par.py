"""Par: the best score that the solver found. It is worked out once per board, ahead of need."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from datetime import timedelta

from bot.game import calendar, daily, dealing
from bot.game.arcade import Arcade
from bot.game.refusals import RefusedError
from bot.store import boards, servers
from bot.store.boards import Deal
from bot.store.errors import StoreError
from bot.worker import jobs
from bot.worker.process import WorkerDiedError
from bot.worker.queue import Priority, WorkerBusyError
from engine import generate
from engine.analysis import Solution

_IDLE_SECONDS = 1
_AFTER_A_FAULT_SECONDS = 5
_LOOK_AHEAD_EVERY = timedelta(minutes=10)
_ACTIVE_WITHIN = timedelta(days=7)

log = logging.getLogger(__name__)


class ParKeeper:
    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._servers_to_visit: deque[int] = deque()
        self._looked_ahead_at = arcade.now() - _LOOK_AHEAD_EVERY

    async def run(self) -> None:
        """Until cancelled. After any fault par stays pending, and is tried again."""
        pause: float = _IDLE_SECONDS
        while True:
            await asyncio.sleep(pause)
            pause = _AFTER_A_FAULT_SECONDS
            try:
                pause = 0 if await self.step() else _IDLE_SECONDS
            except (WorkerBusyError, WorkerDiedError, RefusedError):
                continue
            except StoreError as error:
                log.error("Par was not saved: %s", error)
            except Exception:
                log.exception("Par could not be worked out")

    async def step(self) -> bool:
        """One board in play and one server's coming boards, so that neither starves the other.

        False if there was nothing to do.
        """
        at = self._arcade.look()
        if abs(at.now - self._looked_ahead_at) >= _LOOK_AHEAD_EVERY and not self._servers_to_visit:
            self._servers_to_visit += await servers.active(
                self._arcade.survey().db, at.now - _ACTIVE_WITHIN
            )
            self._looked_ahead_at = at.now
        pending = await boards.next_without_par(at.db)
        if pending:
            await self._solve(pending)
        if not self._servers_to_visit:
            return pending is not None
        for seed in await self._coming_seeds(self._servers_to_visit.popleft()):
            await self._solve(await _dealt(self._arcade, seed))
        return True

    async def _coming_seeds(self, server_id: int) -> list[str]:
        """Today's and tomorrow's. Their boards are stored, but no contest is opened."""
        at = self._arcade.look()
        today = await daily.present_day(at, server_id)
        zone = (await servers.get(at.db, server_id)).zone
        days = (today, calendar.day_at(today.closes_at, zone, today))
        return [dealing.daily_seed(at.secret, server_id, day.date) for day in days]

    async def _solve(self, deal: Deal) -> None:
        if deal.par is None:
            analyst = self._arcade.analyst
            found = await analyst.worker.run(
                Priority.BACKGROUND, jobs.appraise, deal.board, analyst.effort.par
            )
            await _keep(self._arcade, deal, found)


async def of_seed(arcade: Arcade, user_id: int, seed: str) -> int | None:
    """For a player who asks now. None if the worker cannot oblige."""
    deal = await boards.by_seed(arcade.look().db, dealing.check_seed(seed))
    if deal and deal.par is not None:
        return deal.par
    with suppress(RefusedError):
        seconds = arcade.analyst.effort.par
        found = await arcade.analyst.ask(user_id, seconds, jobs.appraise, generate(seed), seconds)
        await _keep(arcade, await _dealt(arcade, seed), found)
        return (await _dealt(arcade, seed)).par
    return None


async def _dealt(arcade: Arcade, seed: str) -> Deal:
    if deal := await boards.by_seed(arcade.look().db, seed):
        return deal
    async with arcade.change() as at:
        return await dealing.deal(at.db, seed)


async def _keep(arcade: Arcade, deal: Deal, found: tuple[Solution, int]) -> None:
    best, typical = found
    async with arcade.change() as at:
        await boards.set_par(at.db, deal, best.score, best.moves, typical)
