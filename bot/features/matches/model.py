"""A match, and the two kinds of game that matches are played in."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.features.matches.refusals import RoleReason
from bot.i18n import lazy
from bot.play.kinds import ORIGINAL_TIME, Counts, Kind, Reveal, Rules, Timer

CHALLENGE = Rules(
    kind=Kind("challenge"),
    title=lazy("Challenge #{number}"),
    reveal=Reveal.ON_START,
    counts=Counts.RANK,
    timer=Timer.PER_PLAYER,
    time_limit=ORIGINAL_TIME,
    grace=timedelta(seconds=1),
    counts_at_zero=True,
)
EVENT = replace(CHALLENGE, kind=Kind("event"), title=lazy("Event board {part} of {parts}"))

MOST_BOARDS = 10
# With this many boards or more, each player's worst is dropped.
DROPS_WORST_FROM = 4
USUAL_WINDOW = timedelta(hours=48)


class CalledOff(StrEnum):
    """Why a match has no result. The database and the export hold these values."""

    CANCELLED = auto()
    DECLINED = auto()
    LEFT = auto()
    ERASED = auto()


class Phase(Enum):
    UPCOMING = auto()
    OPEN = auto()
    CLOSED = auto()
    CALLED_OFF = auto()


@dataclass(frozen=True, kw_only=True)
class Match:
    """It holds no board, so it may go to any front end."""

    id: int
    server_id: int
    rules: Rules
    number: int
    name: str | None
    opens_at: datetime
    closes_at: datetime
    boards: int
    role_id: int | None
    # Only this member and the maker may play.
    rival_id: int | None
    rematch_of: int | None
    # Its maker has not played the board beforehand.
    is_fresh: bool
    # None once they have erased their data.
    host_id: int | None
    called_off: CalledOff | None
    # It has closed, and its trophies are given. A strike undoes this for a few seconds.
    is_settled: bool
    # Where its public message goes.
    channel_id: int | None
    message_id: int | None
    revision: int
    ending_id: int | None
    # Its winners changed after it had closed.
    is_corrected: bool
    role_problem: RoleReason | None

    @property
    def drops_worst(self) -> bool:
        return self.boards >= DROPS_WORST_FROM

    def phase(self, now: datetime) -> Phase:
        if self.called_off:
            return Phase.CALLED_OFF
        if now < self.opens_at:
            return Phase.UPCOMING
        return Phase.OPEN if now < self.closes_at else Phase.CLOSED


class Standing(NamedTuple):
    """Those who tie share a rank."""

    rank: int
    user_id: int
    name: str
    total: int
    boards_played: int = 0
    # How many of those an outage cut into.
    interrupted: int = 0


class Side(NamedTuple):
    """One player's game in a challenge."""

    game_id: int
    user_id: int
    name: str
    score: int
    has_ended: bool
    # It is neither struck nor an unranked member's.
    counts: bool
    interrupted: bool
