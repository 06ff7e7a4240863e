"""Giving up on one request to Discord without stopping all the others.

At a global rate limit, discord.py holds back every request until the one that met the limit has
slept it out. If that one is cancelled in its sleep, the rest are held back for good.
"""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

import discord

_Result = TypeVar("_Result")

# The event loop alone would not keep them alive.
_under_way: set[asyncio.Task[Any]] = set()


async def shielded(client: discord.Client, request: Coroutine[Any, Any, _Result]) -> _Result:
    """For any request that is made under a timeout. During a global limit, it is left to run."""
    task = asyncio.create_task(request)
    _under_way.add(task)
    task.add_done_callback(_forget)
    try:
        await asyncio.wait([task])
    finally:
        # Otherwise a request that hangs would hold up the next ones to its route.
        # discord.py has no public way to ask about the limit.
        if client.http._global_over.is_set():  # noqa: SLF001
            task.cancel()
    return task.result()


def _forget(task: asyncio.Task[Any]) -> None:
    _under_way.discard(task)
    if not task.cancelled():
        # Marks a failure as seen, since whoever asked may have stopped waiting.
        task.exception()
