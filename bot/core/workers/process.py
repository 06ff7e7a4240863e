"""A worker process as its parent sees it. It starts whenever a job finds none."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from bot.core.refusals import CoreReason, RefusedError
from bot.core.workers.frames import HEADER_BYTES, Outcome, Progress, frame

# A job has hung once it has used this many times its budget, plus the slack, or has made no
# progress for as long. Time on the clock would not do: a busy machine slows a sound job too.
HUNG_AFTER_BUDGETS = 3
SLACK_SECONDS = 5
# The first start compiles the solver, which takes minutes on a small machine.
_START_BUDGET_SECONDS = 100

# A worker decodes strangers' files, so it is given only what Python and numba need.
_ENVIRONMENT = (
    *("PATH", "HOME", "TMPDIR", "XDG_CACHE_HOME", "LANG", "LC_ALL", "LC_CTYPE"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("SYSTEMROOT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP"),
    *("PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE"),
    *("PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX"),
    *("NUMBA_CACHE_DIR", "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES"),
)
_PACKAGES = str(Path(__file__).parents[3])

Result = TypeVar("Result")

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Job(Generic[Result]):
    """A call to make in a worker. `budget` is the most CPU-seconds that it should need."""

    budget: float
    function: Callable[..., Result]
    arguments: tuple[object, ...] = ()
    cpu_seconds_used: float = 0
    # It is cancelled if the caller leaves, as a closed tab does.
    answer: asyncio.Future[Result] = field(default_factory=asyncio.Future)

    @property
    def limit(self) -> float:
        return HUNG_AFTER_BUDGETS * self.budget + SLACK_SECONDS

    def fail(self, error: Exception) -> None:
        if not self.answer.done():
            self.answer.set_exception(error)


class WorkerProcess:
    def __init__(self, name: str, prepare: Callable[[], object]) -> None:
        """Each new process calls `prepare` first, so that no job's budget pays for loading."""
        self._name = name
        self._prepare = prepare
        self._process: Process | None = None
        self._ending: asyncio.Task[object] | None = None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def answer(self, job: Job[Any]) -> None:
        """Give the job its result, or its exception. One job at a time."""
        try:
            result = await self._call(await self._started(), job)
            if not job.answer.cancelled():
                job.answer.set_result(result)
        except Exception as error:
            job.fail(error)
        finally:
            # It is still unanswered only if the bot is stopping.
            job.fail(RefusedError(CoreReason.WORKER_DIED))

    async def stop(self) -> None:
        # Once only: a second kill can reap it before asyncio does, which then prints a warning.
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            self._ending = asyncio.create_task(process.communicate(b""))
            log.info("Stopped the %s worker", self._name)
        if self._ending:
            # If this wait is cancelled, the next call takes it up.
            await asyncio.shield(self._ending)

    async def _started(self) -> Process:
        if self._process and self._process.returncode is None:
            return self._process
        try:
            self._process = await spawn()
        except OSError as error:
            log.error("The %s worker could not be started: %s", self._name, error)
            raise RefusedError(CoreReason.WORKER_DIED) from error
        log.info("Started the %s worker, process %d", self._name, self._process.pid)
        try:
            await self._call(self._process, Job(_START_BUDGET_SECONDS, self._prepare))
        except Exception:
            await self.stop()
            raise
        return self._process

    async def _call(self, process: Process, job: Job[Any]) -> object:
        try:
            outcome = await _exchange(process, job)
        except (OSError, asyncio.IncompleteReadError) as cause:
            log.warning(
                "The %s worker %s in the job %s, after %.1f of its %g CPU-seconds, and is replaced",
                self._name,
                "hung" if isinstance(cause, TimeoutError) else "stopped",
                getattr(job.function, "__name__", job.function),
                job.cpu_seconds_used,
                job.budget,
            )
            await self.stop()
            raise RefusedError(CoreReason.WORKER_DIED) from cause
        if outcome.error is not None:
            raise outcome.error
        return outcome.result


async def _exchange(process: Process, job: Job[Any]) -> Outcome:
    """Raises `TimeoutError` if the job hangs."""
    requests, answers = process.stdin, process.stdout
    assert requests
    assert answers
    requests.write(frame((job.function, job.arguments)))
    while job.cpu_seconds_used <= job.limit:
        async with asyncio.timeout(job.limit):
            await requests.drain()
            length = int.from_bytes(await answers.readexactly(HEADER_BYTES))
            message: Progress | Outcome = pickle.loads(await answers.readexactly(length))
        job.cpu_seconds_used = message.cpu_seconds
        if isinstance(message, Outcome):
            return message
    raise TimeoutError


async def spawn() -> Process:
    environment = {name: os.environ[name] for name in _ENVIRONMENT if name in os.environ}
    return await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "bot.core.workers",
        stdin=PIPE,
        stdout=PIPE,
        # Here `bot` is sure to be this copy, whatever lies in the user's own directory.
        cwd=_PACKAGES,
        env=environment | {"OPENBLAS_NUM_THREADS": "1"},
    )
