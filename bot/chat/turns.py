"""One player's requests take turns, so that a flood slows nobody but its sender."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

# More than a whole game's moves sent at once.
MOST_WAITING = 100
# A request that is still going by then is waiting for the solver or for Discord, not using us.
_LONGEST_TURN_SECONDS = 0.5


class Turn:
    def __init__(self, after: "Turn | None") -> None:
        self._after = after
        self._over = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None

    async def come(self) -> None:
        if self._after:
            await self._after._over.wait()
            self._after = None
        self._timer = asyncio.get_running_loop().call_later(_LONGEST_TURN_SECONDS, self.end)

    def end(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._over.set()


class Turns:
    def __init__(self) -> None:
        self._lines: dict[int, list[Turn]] = {}

    @contextmanager
    def place_in_line(self, user_id: int) -> Iterator[Turn | None]:
        """None if this player's line is full."""
        line = self._lines.setdefault(user_id, [])
        if len(line) >= MOST_WAITING:
            yield None
            return
        turn = Turn(line[-1] if line else None)
        line.append(turn)
        try:
            yield turn
        finally:
            turn.end()
            line.remove(turn)
            if not line:
                del self._lines[user_id]
