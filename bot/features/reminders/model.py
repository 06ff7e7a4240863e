"""A player's daily reminder."""

import datetime as dt
from dataclasses import dataclass

MOST_UNANSWERED = 7


@dataclass(frozen=True, slots=True)
class Reminder:
    """`due_at` is None while the reminder is paused.

    `unanswered` counts those that were sent since the player last played.
    """

    server_id: int
    user_id: int
    minute: int
    due_at: dt.datetime | None
    reminded_on: dt.date | None
    channel_id: int | None = None
    unanswered: int = 0
    # None for the server's.
    zone: str | None = None
    # That of the player's Discord, which only an interaction tells. None for the server's.
    language: str | None = None

    @property
    def has_lapsed(self) -> bool:
        return self.unanswered >= MOST_UNANSWERED
