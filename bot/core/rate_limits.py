"""A per-player rate limit."""

from collections import OrderedDict
from datetime import datetime, timedelta

from bot.core.refusals import CoreReason, RefusedError

# Slow requests are charged in seconds of work, and moves never. A player gets a burst at
# once, and after that a quarter of a processor.
BURST_SECONDS = 32
SHARE_OF_A_PROCESSOR = 0.25
LIGHT_SECONDS = 0.25
HEAVY_SECONDS = 1


class RateLimiter:
    """Each player may spend `burst` at once, and earns it back at `per_second`."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._per_second = per_second
        self._refill = timedelta(seconds=burst / per_second)
        # When each player's budget is full again. The longest idle come first.
        self._whole_at: OrderedDict[int, datetime] = OrderedDict()

    def spend(self, user_id: int, now: datetime, cost: float = 1) -> None:
        """Refuses a player who has less than `cost` left, and then takes nothing."""
        wait = self._whole_after(user_id, now, cost) - now - self._refill
        if wait > timedelta():
            raise RefusedError(CoreReason.TOO_FAST, seconds=int(wait.total_seconds()) + 1)
        self.adjust(user_id, now, cost)

    def adjust(self, user_id: int, now: datetime, cost: float) -> None:
        """Take `cost` or as much of it as is left, without refusing. A negative one is a refund."""
        while self._whole_at and next(iter(self._whole_at.values())) <= now:
            self._whole_at.popitem(last=False)
        self._whole_at[user_id] = min(self._whole_after(user_id, now, cost), now + self._refill)
        self._whole_at.move_to_end(user_id)

    def _whole_after(self, user_id: int, now: datetime, cost: float) -> datetime:
        whole_at = self._whole_at.get(user_id, now)
        if not now <= whole_at <= now + self._refill:
            # Paid back in full, or the clock has jumped.
            whole_at = now
        return whole_at + timedelta(seconds=cost / self._per_second)
