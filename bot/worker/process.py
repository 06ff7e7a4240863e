"""The worker process as its parent sees it. It starts when needed, and again after it dies."""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.worker.frames import HEADER_BYTES, body_length, frame

# Far past any job, even the first, which compiles the solver on a slow and busy machine.
_STUCK_AFTER_SECONDS = 600
_SECRETS = ("DISCORD_TOKEN", "APPLEGAME_SECRET")
_PACKAGES = str(Path(__file__).parents[2])

log = logging.getLogger(__name__)


class WorkerDiedError(Exception):
    """The job is lost. The next one gets a new process."""


class WorkerProcess:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._closed = False

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def call(self, job: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        """The job's result, or its exception. One call at a time."""
        if self._closed:
            raise WorkerDiedError
        try:
            async with asyncio.timeout(_STUCK_AFTER_SECONDS):
                answer = await self._exchange(frame((job, arguments)))
        except (OSError, asyncio.IncompleteReadError) as cause:
            if not self._closed:
                log.warning("The worker stopped in the middle of a job (%s)", type(cause).__name__)
            await self._discard()
            raise WorkerDiedError from cause
        except asyncio.CancelledError:
            # Its answer would be taken for the next job's.
            await self._discard()
            raise
        result, error = pickle.loads(answer)
        if error:
            raise error
        return result

    async def close(self) -> None:
        """For good: calls that are still to come fail, and start no new process."""
        self._closed = True
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()

    async def _discard(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate(b"")

    async def _exchange(self, request: bytes) -> bytes:
        if self._process is None or self._process.returncode is not None:
            self._process = await _start()
            log.info("Started the worker, process %d", self._process.pid)
        requests, answers = self._process.stdin, self._process.stdout
        assert requests
        assert answers
        requests.write(request)
        await requests.drain()
        return await answers.readexactly(body_length(await answers.readexactly(HEADER_BYTES)))


async def _start() -> asyncio.subprocess.Process:
    # It decodes strangers' images, so it is not handed the secrets.
    environment = {name: value for name, value in os.environ.items() if name not in _SECRETS}
    environment["OPENBLAS_NUM_THREADS"] = "1"
    return await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "bot.worker",
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        # Here `bot` is sure to be this copy, whatever lies in the user's own directory.
        cwd=_PACKAGES,
        env=environment,
    )
