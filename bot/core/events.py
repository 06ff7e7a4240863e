"""Waking the front ends that show a game live, whenever a change is committed.

An event says only that something changed. The listener then reads the database again, so it can
neither miss a change nor see two out of order. Events reach this process only.
"""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakSet, WeakValueDictionary


class Topic(NamedTuple):
    server_id: int
    user_id: int | None


def games_of(server_id: int, user_id: int) -> Topic:
    return Topic(server_id, user_id)


def races_in(server_id: int) -> Topic:
    return Topic(server_id, None)


class Listener(asyncio.Event):
    """Set at every change. Clear it before looking, or compare its `count` of changes."""

    def __init__(self, audience: WeakSet["Listener"]) -> None:
        super().__init__()
        self.count = 0
        # This keeps the topic's entry in the bus.
        self._audience = audience
        audience.add(self)


class EventBus:
    def __init__(self) -> None:
        self._audiences = WeakValueDictionary[Topic, WeakSet[Listener]]()

    def listen(self, topic: Topic) -> Listener:
        """It listens for as long as the caller keeps it."""
        return Listener(self._audiences.setdefault(topic, WeakSet()))

    def publish(self, topics: Iterable[Topic]) -> None:
        for topic in topics:
            for listener in self._audiences.get(topic, ()):
                listener.count += 1
                listener.set()
