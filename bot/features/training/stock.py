"""Keeping a few puzzles ahead of each player. Only serving one leads to mining.

The database begins with some of every level, so not even the first player waits for a worker.
"""

import asyncio
import secrets
from contextlib import suppress

from bot.core.app import App
from bot.core.refusals import RefusedError
from bot.core.tasks import log_errors
from bot.core.workers.pool import JobClass
from bot.features.training import puzzle_store
from bot.features.training.model import StockedPuzzle
from engine import Board
from engine.puzzles import rating
from engine.puzzles.mining import mine_batch

AHEAD = 5
# A job cannot be interrupted, so each is one batch, which takes about a tenth of a second.
_BUDGET_SECONDS = 1
_USUAL_SECONDS = 0.1


class Stock:
    def __init__(self, app: App) -> None:
        self._app = app
        # Each is a user's id and a level.
        self._wanted = asyncio.Queue[tuple[int, int]]()

    async def next_for(self, user_id: int, levels: list[int]) -> StockedPuzzle:
        """An untried puzzle of the first of these levels that has one."""
        while True:
            for level in levels:
                found = await puzzle_store.untried(self._app.read().db, user_id, level, AHEAD)
                if len(found) < AHEAD and level == levels[0]:
                    self._wanted.put_nowait((user_id, level))
                if found:
                    return found[0]
            # Mining has failed for so long that they have tried every puzzle of every level.
            boards = await self._app.job_runner.run_for(user_id, _BUDGET_SECONDS, mine, levels[0])
            await self._add(levels[0], boards)

    async def keep_filled(self) -> None:
        while True:
            user_id, level = await self._wanted.get()
            # Whatever goes wrong, their next puzzle asks again.
            with log_errors("Mining puzzles"), suppress(RefusedError):
                await self._fill(user_id, level)

    async def _fill(self, user_id: int, level: int) -> None:
        app = self._app
        while len(await puzzle_store.untried(app.read().db, user_id, level, AHEAD)) < AHEAD:
            app.charge(user_id, _USUAL_SECONDS)
            boards = await app.job_runner.run(JobClass.MINING, _BUDGET_SECONDS, mine, level)
            await self._add(level, boards)

    async def _add(self, level: int, boards: list[Board]) -> None:
        if boards:
            async with self._app.transaction() as uow:
                await puzzle_store.add(uow.db, level, boards)


def mine(level: int) -> list[Board]:
    """A worker's job. The seed is new and unkept, so no contest or player has had its games."""
    found = mine_batch(secrets.token_hex(16), *rating.solve_rates(level))
    return [puzzle.board for puzzle in found]
