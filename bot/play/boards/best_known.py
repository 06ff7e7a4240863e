"""The best score that the solver found. It is worked out once for each board, ahead of need."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

from bot.core.app import App
from bot.core.refusals import RefusedError
from bot.core.tasks import log_errors
from bot.core.workers import jobs
from bot.core.workers.pool import JobClass
from bot.play.boards import dealing
from bot.play.boards import store as board_store
from bot.play.boards.model import Deal
from bot.play.contests import scheduled
from bot.play.kinds import RULES, Timer
from bot.play.places import calendar
from bot.play.places import store as place_store
from engine import Board, generate
from engine.analysis import Solution

IDLE_SECONDS = 1
AFTER_A_FAULT_SECONDS = 5
_LOOK_AHEAD_EVERY = timedelta(minutes=10)
_ACTIVE_WITHIN = timedelta(days=7)


class BestKnownTask:
    def __init__(self, app: App) -> None:
        self._app = app
        self._servers_to_visit: deque[int] = deque()
        self._looked_ahead_at = app.now() - _LOOK_AHEAD_EVERY

    async def run(self) -> None:
        """Until cancelled. Contests have a loop of their own, so they wait for no other board."""
        async with asyncio.TaskGroup() as loops:
            loops.create_task(_repeat(self._solve_a_contest))
            loops.create_task(_repeat(self._solve_others))

    async def step(self) -> bool:
        """One turn of each loop. False if there was nothing to do."""
        return await self._solve_a_contest() | await self._solve_others()

    async def _solve_a_contest(self) -> bool:
        pending = await board_store.next_unsolved_in_contest(self._app.read().db)
        if pending:
            await self._solve(pending, JobClass.CONTEST)
        return pending is not None

    async def _solve_others(self) -> bool:
        """One practice board and one server's coming boards, so that neither starves the other."""
        uow = self._app.read()
        if abs(uow.now - self._looked_ahead_at) >= _LOOK_AHEAD_EVERY and not self._servers_to_visit:
            self._servers_to_visit += await place_store.active(
                self._app.slow_read().db, uow.now - _ACTIVE_WITHIN
            )
            self._looked_ahead_at = uow.now
        pending = await board_store.next_unsolved_elsewhere(uow.db)
        if pending:
            await self._solve(pending, JobClass.BACKGROUND)
        if not self._servers_to_visit:
            return pending is not None
        for seed in await self._coming_seeds(self._servers_to_visit.popleft()):
            await self._solve(await _dealt(self._app, seed, generate(seed)), JobClass.BACKGROUND)
        return True

    async def _coming_seeds(self, server_id: int) -> list[str]:
        """Each kind's current and next. Their boards are stored, but no contest is opened.

        A kind with a clock is left until it opens, as no result is set against its best known.
        """
        uow = self._app.read()
        zone = (await place_store.get(uow.db, server_id)).zone
        seeds = []
        for kind in scheduled.kinds():
            rules = RULES[kind]
            if rules.timer is not Timer.NONE:
                continue
            current = await scheduled.current_schedule(uow, server_id, kind)
            for each in current, calendar.schedule_at(current.closes_at, zone, current):
                seeds.append(dealing.scheduled_seed(uow.secret, server_id, each.date, rules))
        return seeds

    async def _solve(self, deal: Deal, job_class: JobClass) -> None:
        if deal.best_known is None:
            runner = self._app.job_runner
            seconds = runner.best_known_seconds
            found = await runner.run(job_class, seconds, jobs.appraise, deal.board, seconds)
            await _keep(self._app, deal, found)


async def _repeat(step: Callable[[], Awaitable[bool]]) -> None:
    """After any fault the score stays pending, and is tried again."""
    pause: float = IDLE_SECONDS
    while True:
        await asyncio.sleep(pause)
        pause = AFTER_A_FAULT_SECONDS
        with log_errors("Working out a best known score"):
            pause = 0 if await step() else IDLE_SECONDS


def charge_for(app: App, user_id: int, deal: Deal) -> None:
    """Whoever brings a new board into play pays for the search that follows."""
    if deal.best_known is None:
        app.charge(user_id, app.job_runner.best_known_seconds)


async def of_seed(app: App, user_id: int, seed: str) -> int | None:
    """For a seed that a player has typed."""
    return await _asked_for(app, user_id, dealing.check_seed(seed), generate(seed))


async def of_deal(app: App, user_id: int, deal: Deal) -> int | None:
    return await _asked_for(app, user_id, deal.seed, deal.board)


async def _asked_for(app: App, user_id: int, seed: str, board: Board) -> int | None:
    """For a player who asks now. None if the worker cannot oblige, and then nothing is stored."""
    deal = await board_store.by_seed(app.read().db, seed)
    if deal and deal.best_known is not None:
        return deal.best_known
    with suppress(RefusedError):
        seconds = app.job_runner.best_known_seconds
        found = await app.job_runner.run_for(user_id, seconds, jobs.appraise, board, seconds)
        await _keep(app, await _dealt(app, seed, board), found)
        return (await _dealt(app, seed, board)).best_known
    return None


async def _dealt(app: App, seed: str, board: Board) -> Deal:
    if deal := await board_store.by_seed(app.read().db, seed):
        return deal
    async with app.transaction() as uow:
        return await board_store.keep(uow.db, seed, board)


async def _keep(app: App, deal: Deal, found: tuple[Solution, int]) -> None:
    best, typical = found
    async with app.transaction() as uow:
        await board_store.set_best_known(uow.db, deal, best.score, best.moves, typical)
