"""Work that goes on in the background for as long as a block of code does."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager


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
