"""Giving freed memory back. glibc would keep what a chart or an upload once took, for ever."""

import asyncio
import ctypes
import platform

from bot.core import threads

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8
_EVERY_SECONDS = 10


def share_one_heap() -> None:
    """Call this before any thread starts. A heap of a thread's own is never wholly trimmed."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


async def keep_trimming() -> None:
    while _GLIBC:
        await asyncio.sleep(_EVERY_SECONDS)
        await threads.SLOW.run(_GLIBC.malloc_trim, 0)
