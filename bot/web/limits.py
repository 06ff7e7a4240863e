"""How much one visitor may ask of the server."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from aiohttp import web


@dataclass(frozen=True, slots=True)
class Limits:
    message_bytes: int = 512
    header_bytes: int = 8190
    # Under the usual limit of 1,024 open files, so that the database can always be reached.
    connections: int = 800
    sockets_per_address: int = 60
    sockets_per_player: int = 6
    # A burst, then so many a second. A burst of moves is a whole game played while offline.
    requests_per_address: tuple[int, float] = (400, 20)
    messages_per_player: tuple[int, float] = (120, 10)
    # How long a connection may stay without saying what it wants.
    silent_seconds: float = 10


class TooMuchError(Exception):
    """A limit was reached. Asking again later may work."""


class Rate:
    """A token bucket for each key."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._cost = 1 / per_second
        self._depth = burst * self._cost
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def spend(self, key: Hashable) -> None:
        now = time.monotonic()
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        owed = max(self._full_at.get(key, now) - now, 0) + self._cost
        if owed > self._depth:
            raise TooMuchError
        self._full_at[key] = now + owed
        self._full_at.move_to_end(key)


class Places:
    """So many at once for each key."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._taken: Counter[Hashable] = Counter()

    @contextmanager
    def taken_by(self, key: Hashable) -> Iterator[None]:
        if self._taken[key] >= self._most:
            raise TooMuchError
        self._taken[key] += 1
        try:
            yield
        finally:
            self._taken[key] -= 1
            if not self._taken[key]:
                del self._taken[key]


def address_of(request: web.Request) -> str:
    """A peer on a private network is taken for a proxy, and the last hop it names is believed."""
    peer = request.remote or ""
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
    try:
        address = ipaddress.ip_address(peer)
        if forwarded and not address.is_global:
            address = ipaddress.ip_address(forwarded.rpartition(",")[2].strip())
    except ValueError:
        return peer
    if isinstance(address, ipaddress.IPv6Address):
        # One household has a whole /64.
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)
