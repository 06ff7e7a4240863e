"""The time is passed in, so that no test has to wait for midnight."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


def steady_seconds() -> float:
    """Nobody can set this clock, but on most systems it stops while the computer sleeps."""
    return time.monotonic()
