"""How much one visitor may ask of the server.

A class, a tunnel and Discord's proxy each look like one address, so limits count players. An
address is counted only until its visitor has shown a genuine token.
"""

import ipaddress
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from aiohttp import web

# Left for the database, the worker and Discord, however many pages are open.
_RESERVED_FILES = 224
# Some proxies add the visitor's port: "192.0.2.1:5000" or "[2001:db8::1]:5000".
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


@dataclass(frozen=True, slots=True)
class Limits:
    # Enough for a whole game of held moves.
    message_bytes: int = 2048
    header_bytes: int = 8190
    connections: int = 4000
    sockets_per_player: int = 6
    # Sockets that have not yet sent a token.
    unsigned_sockets_per_address: int = 1000
    # A burst, then so many a second. A burst of moves is a whole game played while offline.
    messages_per_player: tuple[int, float] = (120, 10)
    requests_per_player: tuple[int, float] = (60, 3)
    bad_tokens_per_address: tuple[int, float] = (400, 20)
    # Logins to the Activity, as `LoginLimiter` in `activity.py` explains.
    known_logins: tuple[int, float] = (200, 5)
    known_logins_per_opener: tuple[int, float] = (60, 0.2)
    unknown_logins: tuple[int, float] = (60, 2)
    unknown_logins_per_address: tuple[int, float] = (30, 1)
    # How long a connection may stay without saying what it wants.
    silent_seconds: float = 10


class NoRoomError(Exception):
    """Too many connections are open. Asking again later may work."""


class ConnectionLimiter:
    """So many at once for each key."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._taken: Counter[int] = Counter()

    @contextmanager
    def taken_by(self, key: int) -> Iterator[None]:
        if self._taken[key] >= self._most:
            raise NoRoomError
        self._taken[key] += 1
        try:
            yield
        finally:
            self._taken[key] -= 1
            if not self._taken[key]:
                del self._taken[key]


def make_room_for(connections: int) -> int:
    """Raise the process's limit on open files if need be. Returns how many connections fit."""
    if sys.platform == "win32":
        return connections
    import resource

    wanted = connections + _RESERVED_FILES
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return connections
    raised = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))
        allowed = raised
    return max(1, allowed - _RESERVED_FILES)


def address_of(request: web.Request) -> int:
    """A peer on a private network is taken for a proxy, and the last hop it names is believed."""
    address = ipaddress.ip_address(request.remote or 0)
    if not address.is_global:
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        hop = forwarded.rpartition(",")[2].strip()
        if match := _WITH_PORT.fullmatch(hop):
            hop = match[1] or match[2]
        with suppress(ValueError):
            address = ipaddress.ip_address(hop)
    if isinstance(address, ipaddress.IPv6Address):
        # One household has a whole /64.
        return int(address.ipv4_mapped or int(address) >> 64)
    return int(address)
