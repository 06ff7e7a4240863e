"""A game as an audit lists it."""

import datetime as dt
from typing import NamedTuple

from bot.play.kinds import Rules


class PastGame(NamedTuple):
    id: int
    rules: Rules
    number: int
    date: dt.date
    score: int
    best_known: int | None
    struck: bool
    # When its player's own clock started, if they had one.
    started_at: dt.datetime | None
