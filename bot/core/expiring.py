"""Remembering something in memory for a while."""

from collections import OrderedDict
from collections.abc import Hashable
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from bot.core.time.clock import Clock

_Value = TypeVar("_Value")


class Expiring(Generic[_Value]):
    """A mapping that forgets each value some time after it was last put."""

    def __init__(self, life: timedelta, clock: Clock) -> None:
        self._life = life
        self._clock = clock
        self._values: OrderedDict[Hashable, tuple[datetime, _Value]] = OrderedDict()

    def put(self, key: Hashable, value: _Value) -> None:
        self.discard(key)
        self._values[key] = self._clock(), value

    def get(self, key: Hashable) -> _Value | None:
        self._forget_old()
        return self._values[key][1] if key in self._values else None

    def discard(self, key: Hashable) -> None:
        self._forget_old()
        self._values.pop(key, None)

    def _forget_old(self) -> None:
        now = self._clock()
        while self._values and abs(now - next(iter(self._values.values()))[0]) >= self._life:
            self._values.popitem(last=False)
