"""Keeping a few puzzles ahead of each player. Only serving one leads to mining.

The database begins with some of every level, so not even the first player waits for a worker.
"""

import asyncio
import logging
import secrets

from bot.core.app import App
from bot.core.refusals import RefusedError
from bot.core.workers.pool import JobClass
from bot.features.training import puzzle_store
from bot.features.training.model import StockedPuzzle
from engine import Board
from engine.puzzles import rating
from engine.puzzles.mining import mine_batch

log = logging.getLogger(__name__)

AHEAD = 5
# A job cannot be interrupted, so each is one batch, which takes about a tenth of a second.
_BUDGET_SECONDS = 1
_USUAL_SECONDS = 0.1


class Stock:
    def __init__(self, app: App) -> None:
        self._app = app
        # Each is a user's id and a level. A dict keeps their order, and drops repeats.
        self._wanted: dict[tuple[int, int], None] = {}
        self._is_wanted = asyncio.Event()

    async def next_for(self, user_id: int, levels: list[int]) -> StockedPuzzle:
        """An untried puzzle of the first of these levels that has one."""
        while True:
            for level in levels:
                found = await puzzle_store.untried(self._app.read().db, user_id, level, AHEAD)
                if len(found) < AHEAD and level == levels[0]:
                    self._wanted[user_id, level] = None
                    self._is_wanted.set()
                if found:
                    return found[0]
            # Mining has failed for so long that they have tried every puzzle of every level.
            boards = await self._app.job_runner.run_for(user_id, _BUDGET_SECONDS, mine, levels[0])
            await self._add(levels[0], boards)

    async def keep_filled(self) -> None:
        while True:
            await self._is_wanted.wait()
            self._is_wanted.clear()
            while self._wanted:
                user_id, level = wanted = next(iter(self._wanted))
                del self._wanted[wanted]
                # Whatever goes wrong, their next puzzle asks again.
                try:
                    await self._fill(user_id, level)
                except RefusedError as refusal:
                    log.debug("Mining puzzles was put off: %s", refusal.reason.name)
                except Exception:
                    log.exception("Could not mine puzzles")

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
