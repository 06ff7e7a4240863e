"""A line that nobody asked for."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.play.contests.model import Contest
from bot.play.scores.model import Score

MOST_A_DAY = 5


class NewLine(NamedTuple):
    contest_id: int
    channel_id: int
    leader_id: int | None = None
    passed_id: int | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """It holds no name or score. Those are read from the games each time that it is shown."""

    made_at: datetime
    id: int
    server_id: int
    contest_id: int
    channel_id: int
    message_id: int | None
    # The game that took the lead, and the one that had it. Neither is set for a race's winner.
    leader_id: int | None
    passed_id: int | None
    # Changes when one of its games stops counting, or counts again.
    revision: str


class Lead(NamedTuple):
    contest: Contest
    leader: Score
    # None once that game has been struck or erased.
    passed: Score | None


class Win(NamedTuple):
    contest: Contest
    race_id: int
    # Best first.
    scores: list[Score]


class Overtaking(NamedTuple):
    """Those who have played past somebody since they last looked."""

    contest: Contest
    own_score: int
    latest: Score
    others: int
    place: int
