"""The classes of job, and the worker that serves each.

A search cannot be interrupted, so none has a budget of more than two seconds. Whatever needs no
solver goes to a second worker, which is small and delays no search.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from enum import Enum

from bot.core.refusals import CoreReason, RefusedError
from bot.core.tasks import in_background
from bot.core.workers import jobs
from bot.core.workers.process import Job, Result, WorkerProcess
from bot.core.workers.queue import JobQueue

# What each loads as it starts.
_WORKERS = {"solver": jobs.load_solver, "files": jobs.load_readers}
_QUICK_SECONDS = 1


class JobClass(Enum):
    """Its worker, how many of its jobs may be under way, and how long each gives way to others."""

    CONTEST = "solver", 4, 0  # the best known score of a contest's board
    QUICK = "solver", 16, 5  # a hint
    # Its delay is longer than its own full queue takes, or that queue would hold hints up.
    SHORT = "solver", 12, 45  # the coach's review, or the best known score of a seed
    BACKGROUND = "solver", 8, 60  # the best known score of a board that nobody is waiting for
    DRAWING = "files", 50, 0  # a replay
    READING = "files", 8, 2  # a player's screenshot or text file
    FITTING = "files", 8, 20  # a large server's skills
    MINING = "files", 1, 60  # puzzles that nobody is waiting for

    def __init__(self, worker: str, most_jobs: int, delay_seconds: float) -> None:
        self.worker = worker
        self.most_jobs = most_jobs
        self.delay_seconds = delay_seconds

    @classmethod
    def for_budget(cls, seconds: float) -> "JobClass":
        """The class of a search that a player is waiting for."""
        return cls.QUICK if seconds <= _QUICK_SECONDS else cls.SHORT


class WorkerPool:
    def __init__(self) -> None:
        self._queues = {
            name: JobQueue(WorkerProcess(name, load)) for name, load in _WORKERS.items()
        }
        self._holders = defaultdict[JobClass, list[int | None]](list)

    def serving(self) -> AbstractAsyncContextManager[None]:
        return in_background(*(queue.serve() for queue in self._queues.values()))

    def pid(self, job_class: JobClass) -> int | None:
        """Of the worker that serves this class, if it has been started."""
        return self._queues[job_class.worker].process.pid

    @contextmanager
    def reserve(self, job_class: JobClass, user_id: int | None = None) -> Iterator[None]:
        """Hold a place for one job. A player may have one in each class."""
        holders = self._holders[job_class]
        if user_id is not None and user_id in holders:
            raise RefusedError(CoreReason.ONE_AT_A_TIME)
        if len(holders) >= job_class.most_jobs:
            raise RefusedError(CoreReason.WORKER_BUSY)
        holders.append(user_id)
        try:
            yield
        finally:
            holders.remove(user_id)

    async def run(self, job_class: JobClass, job: Job[Result]) -> Result:
        return await self._queues[job_class.worker].run(job, job_class.delay_seconds)
