"""Each user's requests run one at a time, so that a flood slows nobody but its sender."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

# More than a whole game's moves sent at once.
MOST_WAITING = 100
# A request that is still going by then is waiting for the solver or for Discord, not using us.
LONGEST_HOLD_SECONDS = 0.5


class QueueEntry:
    def __init__(self, previous: "QueueEntry | None") -> None:
        self._previous = previous
        self.released = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None

    async def wait(self) -> None:
        """Wait for the request before this one, then hold up the next for a while at most."""
        if self._previous:
            await self._previous.released.wait()
            self._previous = None
        self._timer = asyncio.get_running_loop().call_later(LONGEST_HOLD_SECONDS, self.release)

    def release(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.released.set()


class UserQueues:
    def __init__(self) -> None:
        self.by_user: dict[int, list[QueueEntry]] = {}

    @contextmanager
    def join(self, user_id: int) -> Iterator[QueueEntry | None]:
        """None if this user's queue is full."""
        queue = self.by_user.setdefault(user_id, [])
        if len(queue) >= MOST_WAITING:
            yield None
            return
        entry = QueueEntry(queue[-1] if queue else None)
        queue.append(entry)
        try:
            yield entry
        finally:
            entry.release()
            queue.remove(entry)
            if not queue:
                del self.by_user[user_id]
