"""A game as an audit lists it, and who is owed a notice."""

import datetime as dt
from enum import StrEnum, auto
from typing import NamedTuple

from bot.play.kinds import Rules


class PastGame(NamedTuple):
    id: int
    rules: Rules
    # When its player's own clock ran out, if they had one.
    ends_at: dt.datetime | None
    number: int
    part: int
    parts: int
    score: int
    best_known: int | None
    struck: bool


class OwedTo(StrEnum):
    """Who gets a notice that no direct message could bring. The database holds these values."""

    MAKER = auto()
    # Whichever comes first, as the maker has left or may no longer audit.
    MODERATORS = auto()
