"""Lines from a terminal or a pipe, without blocking the event loop."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

from prompt_toolkit import PromptSession

_PROMPT = "> "


async def typed_lines() -> AsyncIterator[str]:
    session = PromptSession[str](_PROMPT, enable_suspend=True)
    with suppress(EOFError):
        while True:
            # asyncio's own handler of Ctrl-C must stay, to cancel a slow command.
            yield await session.prompt_async(handle_sigint=False)


async def piped_lines() -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue()

    def read() -> None:
        # The loop may have closed while this thread waited for a line.
        with suppress(RuntimeError):
            # Not sys.stdin: a thread left waiting in its buffer aborts Python's exit.
            with (
                suppress(OSError),
                open(0, encoding="utf-8-sig", errors="replace", closefd=False) as pipe,
            ):
                for line in pipe:
                    loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    while (line := await lines.get()) is not None:
        yield line
