"""Pacers, and how one stands."""

from datetime import datetime
from typing import NamedTuple

# A choice is a target or one of these two. `USUAL` becomes a target when it is chosen.
NONE, USUAL = 0, 1
NAMED = (80, 100, 120, 140)
CHOICES = (USUAL, *NAMED, NONE)


class PacerScore(NamedTuple):
    """It holds no move, so it may be shown while a race runs."""

    target: int
    score: int
    next_move_at: datetime | None = None
