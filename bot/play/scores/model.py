"""Scores, as leaderboards and stats show them."""

import datetime as dt
from enum import StrEnum
from typing import NamedTuple


class Attendance(StrEnum):
    """Whether a race's entrant came to its board. The database and the export hold these values."""

    PRESENT = "present"
    LATE = "late"
    ABSENT = "absent"


class Score(NamedTuple):
    user_id: int
    name: str
    apples: int
    finished: bool = True
    days: int = 1
    wins: int = 0
    attendance: Attendance = Attendance.PRESENT


class DayResult(NamedTuple):
    """One contest as one player saw it. `players`, `apples` and `best` are None until it closes."""

    date: dt.date
    sequence: int
    stars: int
    score: int | None
    players: int | None
    apples: int | None
    best: int | None
    # An outage cut the player's game short.
    interrupted: bool
    # The board's best known score, once the player's game has ended uninterrupted.
    possible: int | None
