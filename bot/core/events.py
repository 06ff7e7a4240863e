"""Waking the front ends that show a game live, whenever a change is committed.

An event says only that something changed. The listener then reads the database again, so it can
neither miss a change nor see two out of order. Events reach this process only.
"""

import asyncio
from collections.abc import Iterable, Iterator, Set
from contextlib import contextmanager
from typing import NamedTuple


class Topic(NamedTuple):
    server_id: int
    user_id: int | None


def games_of(server_id: int, user_id: int) -> Topic:
    return Topic(server_id, user_id)


def races_in(server_id: int) -> Topic:
    return Topic(server_id, None)


class Listener(asyncio.Event):
    """Set at every change. Clear it before looking, or compare its `count` of changes."""

    def __init__(self, topics: Set[Topic]) -> None:
        super().__init__()
        self.topics = topics
        self.count = 0


class EventBus:
    def __init__(self) -> None:
        self._listeners: dict[Topic, set[Listener]] = {}

    @contextmanager
    def subscribe(self, topics: Set[Topic]) -> Iterator[Listener]:
        listener = self.listen(topics)
        try:
            yield listener
        finally:
            self.forget(listener)

    def listen(self, topics: Set[Topic]) -> Listener:
        """As `subscribe`, until `forget` is called."""
        listener = Listener(topics)
        for topic in topics:
            self._listeners.setdefault(topic, set()).add(listener)
        return listener

    def forget(self, listener: Listener) -> None:
        for topic in listener.topics:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def publish(self, topics: Iterable[Topic]) -> None:
        for topic in topics:
            for listener in self._listeners.get(topic, ()):
                listener.count += 1
                listener.set()
