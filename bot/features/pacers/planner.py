"""Works out pacers' lines in the background, so that no board waits for the solver.

A line is stored, so a result never changes. One that a restart or a fault has lost is asked for
again by whoever next looks for it.
"""

import asyncio

from bot.core.app import App
from bot.core.events import Topic
from bot.core.tasks import log_errors
from bot.core.workers.pool import JobClass
from bot.features.pacers import store as pacer_store
from bot.play.boards.model import Deal
from engine import pacer
from engine.pacer import Line

_BUDGET_SECONDS = 1


class Planner:
    def __init__(self, app: App) -> None:
        self._app = app
        self._wanted: dict[tuple[int, int], tuple[Deal, Topic]] = {}
        self._woken = asyncio.Event()

    async def line_if_ready(self, deal: Deal, target: int, topic: Topic) -> Line | None:
        """If it is not, the `topic` changes once it is."""
        line = await pacer_store.line(self._app.read().db, deal.id, target)
        if line is None:
            self._wanted[deal.id, target] = deal, topic
            self._woken.set()
        return line

    async def line(self, deal: Deal, target: int, *topics: Topic) -> Line:
        """This waits for the search."""
        line = await pacer_store.line(self._app.read().db, deal.id, target)
        if line is None:
            line = await self._app.job_runner.run(
                JobClass.QUICK, _BUDGET_SECONDS, pacer.plan, deal.board, target
            )
            async with self._app.transaction() as uow:
                await pacer_store.keep_line(uow.db, deal.id, deal.seed, target, line)
                uow.changed.update(topics)
        return line

    async def run(self) -> None:
        """Until cancelled. The newest comes first, as older boards may have been left."""
        while await self._woken.wait():
            self._woken.clear()
            while self._wanted:
                (_, target), (deal, topic) = self._wanted.popitem()
                with log_errors("Working out a pacer's line"):
                    await self.line(deal, target, topic)
