"""A time at which players could not reach the bot."""

from datetime import datetime, timedelta
from typing import NamedTuple


class Outage(NamedTuple):
    began_at: datetime
    ended_at: datetime

    def within(self, start: datetime, end: datetime) -> timedelta:
        """How much of it lies between these times."""
        return max(min(self.ended_at, end) - max(self.began_at, start), timedelta())
