"""A listening port that stays open.

On Windows, asyncio closes it for good when one visitor hangs up while being accepted
(https://github.com/python/cpython/issues/93821).
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from bot.core.tasks import in_background

LOOK_EVERY_SECONDS = 1
# After a restart, every open page connects again at once.
_BACKLOG = 1024

log = logging.getLogger(__name__)


class CannotListenError(Exception):
    """The port is taken, or the host is not this machine's."""


@asynccontextmanager
async def listening(
    connection: Callable[[], asyncio.Protocol], host: str, port: int
) -> AsyncIterator[int]:
    """Yields the port, which the system chooses if it is 0."""
    listen = partial(asyncio.get_running_loop().create_server, connection, host, backlog=_BACKLOG)
    try:
        server = await listen(port)
    except (OSError, UnicodeError) as error:
        raise CannotListenError from error
    port = server.sockets[0].getsockname()[1]

    async def reopen_when_closed() -> None:
        nonlocal server
        while True:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            if server.is_serving() and all(each.fileno() != -1 for each in server.sockets):
                continue
            server.close()
            try:
                server = await listen(port)
            except OSError as error:
                log.warning("The page's port closed, and cannot be opened yet: %s", error)
            else:
                log.info("The page's port closed, and is open again")

    try:
        async with in_background(reopen_when_closed()):
            yield port
    finally:
        server.close()
