"""The kinds of game, each with one frozen set of rules that every layer asks."""

from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, Flag, StrEnum, auto

from bot.i18n import LazyText, lazy

# The length of the original game.
ORIGINAL_TIME = timedelta(seconds=120)


class Kind(StrEnum):
    """The database and the export hold these values, so they never change."""

    DAILY = "daily"
    SPRINT = "sprint"
    RACE = "race"
    PRACTICE = "practice"


class Reveal(Enum):
    """When the board is shown, and to whom."""

    AT_OPENING = auto()  # to everyone
    AFTER_COUNTDOWN = auto()  # to everyone
    ON_START = auto()  # to a player who starts their attempt, and to everyone after the close
    TO_ITS_PLAYER = auto()


class Timer(Enum):
    """Which clock a game is played against."""

    NONE = auto()
    SHARED = auto()  # one for all, from the contest's opening to its close
    PER_PLAYER = auto()  # `time_limit`, from the start of each attempt
    OPTIONAL = auto()  # `time_limit`, if the player asks for it


class Counts(Flag):
    """What a score counts toward."""

    NOTHING = 0
    RANK = auto()  # a place among the others who played that board
    TOTALS = auto()  # this kind's leaderboards for a week, a month and all time
    STREAK = auto()  # only for kinds that keep the daily's calendar


class Ladder(StrEnum):
    """Which of a player's two skills. The database and the export hold these values."""

    DAILY = "daily"
    SPEED = "speed"


@dataclass(frozen=True, kw_only=True)
class Rules:
    kind: Kind
    # A message, which may name the contest's {number}.
    title: LazyText
    reveal: Reveal
    counts: Counts
    # The skill that it counts toward. On a shared clock, only if that is `ORIGINAL_TIME`.
    ladder: Ladder | None = None

    timer: Timer = Timer.NONE
    time_limit: timedelta = timedelta()
    # A move that arrives this long after a player's own clock ran out still counts.
    grace: timedelta = timedelta()

    # Undo includes restarting.
    allows_undo: bool = False
    allows_hints: bool = False
    # Whether a game with no move is ranked. Looking at a daily is not playing it.
    counts_at_zero: bool = False
    # Players gather first and see each other's scores live. It ends early once all have finished.
    has_lobby: bool = False

    # A scheduled kind has one contest after another in each server, each this many days long.
    days: int = 0
    # The kind whose dates, numbers and hours this one shares, instead of keeping its own.
    follows: Kind | None = None
    # Sets a scheduled kind's seeds apart from the daily's. It may never change.
    seed_suffix: str = ""

    @property
    def is_scheduled(self) -> bool:
        return self.days > 0

    @property
    def keeps_daily_hours(self) -> bool:
        return Kind.DAILY in (self.kind, self.follows)

    @property
    def is_ranked(self) -> bool:
        """A ranked game is one attempt at a contest, and is reviewed only after that closes."""
        return Counts.RANK in self.counts

    @property
    def is_voided_by_outage(self) -> bool:
        """On a shared clock one player's lost time is another's win, so nobody's game counts."""
        return self.timer is Timer.SHARED

    @property
    def shows_seed(self) -> bool:
        """A contest's seed is secret."""
        return self.reveal is Reveal.TO_ITS_PLAYER


DAILY = Rules(
    kind=Kind.DAILY,
    title=lazy("Daily #{number}"),
    reveal=Reveal.AT_OPENING,
    counts=Counts.RANK | Counts.TOTALS | Counts.STREAK,
    ladder=Ladder.DAILY,
    days=1,
)
SPRINT = Rules(
    kind=Kind.SPRINT,
    title=lazy("Sprint #{number}"),
    reveal=Reveal.ON_START,
    counts=Counts.RANK | Counts.TOTALS | Counts.STREAK,
    ladder=Ladder.SPEED,
    timer=Timer.PER_PLAYER,
    time_limit=ORIGINAL_TIME,
    grace=timedelta(seconds=1),
    counts_at_zero=True,
    days=1,
    follows=Kind.DAILY,
    seed_suffix=":sprint",
)
RACE = Rules(
    kind=Kind.RACE,
    title=lazy("Race #{number}"),
    reveal=Reveal.AFTER_COUNTDOWN,
    counts=Counts.RANK,
    ladder=Ladder.SPEED,
    timer=Timer.SHARED,
    counts_at_zero=True,
    has_lobby=True,
)
PRACTICE = Rules(
    kind=Kind.PRACTICE,
    title=lazy("Practice"),
    reveal=Reveal.TO_ITS_PLAYER,
    counts=Counts.NOTHING,
    timer=Timer.OPTIONAL,
    time_limit=ORIGINAL_TIME,
    allows_undo=True,
    allows_hints=True,
)

RULES = {rules.kind: rules for rules in (DAILY, SPRINT, RACE, PRACTICE)}
