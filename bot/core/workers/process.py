"""A worker process as its parent sees it. It starts whenever a job finds none."""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.core.workers.frames import HEADER_BYTES, Outcome, Progress, body_length, frame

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

log = logging.getLogger(__name__)


class WorkerDiedError(Exception):
    """The job is lost, to a crash or a hang. The next one gets a new process."""


class WorkerTracebackError(Exception):
    """The `__cause__` of an error that a job raised. Its text is the traceback in the worker."""


@dataclass(slots=True)
class Job:
    """A call to make in a worker. `budget` is the most CPU-seconds that it should need."""

    budget: float
    function: Callable[..., object]
    arguments: tuple[object, ...] = ()
    cpu_seconds_used: float = 0

    @property
    def limit(self) -> float:
        return HUNG_AFTER_BUDGETS * self.budget + SLACK_SECONDS


class WorkerProcess:
    def __init__(self, name: str, prepare: Callable[[], object]) -> None:
        """Each new process calls `prepare` first, so that no job's budget pays for loading."""
        self._name = name
        self._prepare = prepare
        self._process: asyncio.subprocess.Process | None = None
        self._closed = False

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def call(self, job: Job) -> object:
        """The job's result, or its exception. One call at a time."""
        if self._closed:
            raise WorkerDiedError
        if self._process is None or self._process.returncode is not None:
            await self._start()
        return await self._run(job)

    async def rest(self) -> None:
        """Give the memory back until the next call."""
        if self._process:
            log.info("Stopped the idle %s worker", self._name)
            await self._discard()

    async def close(self) -> None:
        """For good: calls that are still to come fail, and start no new process."""
        self._closed = True
        if process := self._kill():
            await process.wait()

    async def _start(self) -> None:
        try:
            self._process = await spawn()
        except OSError as error:
            log.error("The %s worker could not be started: %s", self._name, error)
            raise WorkerDiedError from error
        log.info("Started the %s worker, process %d", self._name, self._process.pid)
        try:
            if self._closed:
                raise WorkerDiedError
            await self._run(Job(_START_BUDGET_SECONDS, self._prepare))
        except Exception:
            await self._discard()
            raise

    async def _run(self, job: Job) -> object:
        try:
            outcome = await self._exchange(job)
        except (OSError, asyncio.IncompleteReadError) as cause:
            self._log_loss(job, cause)
            await self._discard()
            raise WorkerDiedError from cause
        except asyncio.CancelledError:
            # Its answer would be taken for the next job's.
            await self._discard()
            raise
        if outcome.error is not None:
            raise outcome.error from WorkerTracebackError(outcome.traceback)
        return outcome.result

    async def _exchange(self, job: Job) -> Outcome:
        """Raises `TimeoutError` if the job hangs."""
        if self._process is None:
            # It was closed just as it had started.
            raise WorkerDiedError
        requests, answers = self._process.stdin, self._process.stdout
        assert requests
        assert answers
        requests.write(frame((job.function, job.arguments)))
        while job.cpu_seconds_used <= job.limit:
            async with asyncio.timeout(job.limit):
                await requests.drain()
                length = body_length(await answers.readexactly(HEADER_BYTES))
                message: Progress | Outcome = pickle.loads(await answers.readexactly(length))
            job.cpu_seconds_used = message.cpu_seconds
            if isinstance(message, Outcome):
                return message
        raise TimeoutError

    def _log_loss(self, job: Job, cause: Exception) -> None:
        if not self._closed:
            log.warning(
                "The %s worker %s in the job %s, after %.1f of its %g CPU-seconds, and is replaced",
                self._name,
                "hung" if isinstance(cause, TimeoutError) else "stopped",
                getattr(job.function, "__name__", job.function),
                job.cpu_seconds_used,
                job.budget,
            )

    async def _discard(self) -> None:
        if process := self._kill():
            await process.communicate(b"")

    def _kill(self) -> asyncio.subprocess.Process | None:
        """Once only: a second kill can reap it before asyncio does, which then prints a warning."""
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
        return process


async def spawn() -> asyncio.subprocess.Process:
    environment = {name: os.environ[name] for name in _ENVIRONMENT if name in os.environ}
    return await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "bot.core.workers",
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        # Here `bot` is sure to be this copy, whatever lies in the user's own directory.
        cwd=_PACKAGES,
        env=environment | {"OPENBLAS_NUM_THREADS": "1"},
    )
