"""A race, from its lobby on."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.play.contests.model import Contest


@dataclass(frozen=True, slots=True)
class Race:
    """`contest` is None until the race is started. A race with no channel has no public message.

    `opened_by` is whose limit of races it counts toward, even after they have left it.
    """

    id: int
    server_id: int
    number: int
    channel_id: int | None
    message_id: int | None
    # The message that told the entrants of the start. It goes when the race ends.
    ping_id: int | None
    opened_by: int
    minutes: int
    expires_at: datetime
    cancelled: bool
    rematch_id: int | None
    contest: Contest | None
    # An outage touched it, so it counts for nothing.
    is_void: bool = False
    # Its pacer's target, or 0.
    pacer: int = 0


class SeriesScore(NamedTuple):
    """A player's wins over a chain of rematches."""

    user_id: int
    name: str
    wins: int
