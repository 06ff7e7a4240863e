"""Work that goes on in the background, where nobody is waiting to be told of a failure."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.core.database.errors import StoreError
from bot.core.refusals import RefusedError

log = logging.getLogger(__name__)


@contextmanager
def log_errors(what: str) -> Iterator[None]:
    """Log a failure and carry on. Whatever was due stays due, so it is tried again."""
    try:
        yield
    except StoreError as error:
        log.error("%s failed: %s", what, error)
    except RefusedError as refusal:
        log.warning("%s was refused: %s", what, refusal)
    except Exception:
        log.exception("%s failed", what)


@asynccontextmanager
async def in_background(*loops: Coroutine[None, None, None]) -> AsyncIterator[None]:
    """At the end they are cancelled and waited for, so none outlives the database that it uses.

    One that fails does not stop the block, as it would in an `asyncio.TaskGroup`.
    """
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
