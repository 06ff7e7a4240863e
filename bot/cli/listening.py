"""Running a server from the command line."""

import asyncio
import errno
import os
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress

from bot.cli.errors import CommandError
from bot.web.listener import CannotListenError
from bot.web.server import Bind


@contextmanager
def listen_errors(bind: Bind, remedy: str) -> Iterator[None]:
    try:
        yield
    except CannotListenError as error:
        number = getattr(error.__cause__, "errno", None) or 0
        reason = os.strerror(number).lower() if number > 0 else "no such address on this machine"
        if number == errno.EADDRINUSE:
            reason = "another program is using that port"
        raise CommandError(
            f"cannot listen on {bind.host}:{bind.port}: {reason}. {remedy}"
        ) from error


async def until_signalled(work: Coroutine[None, None, None]) -> None:
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers; there, asyncio itself turns Ctrl-C into a cancellation.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(stop_signal, stop)
    with suppress(asyncio.CancelledError):
        await task
