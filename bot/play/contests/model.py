"""Contests: a board, a server, and the times at which it opens and closes."""

import datetime as dt
from dataclasses import dataclass

from bot.play.boards.model import Deal
from bot.play.kinds import Reveal, Rules


@dataclass(frozen=True, kw_only=True)
class Schedule:
    """A contest's place in the calendar. Consecutive `sequence`s make a streak."""

    number: int
    sequence: int
    # In `zone`.
    date: dt.date
    zone: str
    opens_at: dt.datetime
    closes_at: dt.datetime
    # Its place among the boards that open together, as an event's do.
    part: int = 1
    parts: int = 1


@dataclass(frozen=True, kw_only=True)
class Contest(Schedule):
    id: int
    server_id: int
    rules: Rules
    deal: Deal
    # Its results are summed up and in the totals.
    finalised: bool = False
    # The contest that it is a part of, or follows on from.
    parent_id: int | None = None
    # Only its entrants may play, even once none is left.
    is_restricted: bool = False

    def is_public(self, now: dt.datetime) -> bool:
        """Whether anyone in the server may see its board, without having a game on it."""
        return now >= (self.closes_at if self.rules.reveal is Reveal.ON_START else self.opens_at)
