"""The kinds of game, each with one frozen set of rules that every layer asks."""

from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, Flag, StrEnum, auto
from typing import ClassVar

from bot.i18n import LazyText, lazy

# From the start of a lobby's contest until its board is shown.
COUNTDOWN = timedelta(seconds=10)
# The length of the original game.
ORIGINAL_TIME = timedelta(seconds=120)


class Kind(str):
    """The name of a kind. The database and the export hold it, so it never changes.

    These four are the ones that `play` knows. A feature adds its own with `register`.
    """

    DAILY: ClassVar["Kind"]
    SPRINT: ClassVar["Kind"]
    RACE: ClassVar["Kind"]
    PRACTICE: ClassVar["Kind"]


Kind.DAILY = Kind("daily")
Kind.SPRINT = Kind("sprint")
Kind.RACE = Kind("race")
Kind.PRACTICE = Kind("practice")


class Reveal(Enum):
    """When the board is shown, and to whom."""

    AT_OPENING = auto()  # to everyone
    AFTER_COUNTDOWN = auto()  # to everyone
    ON_START = auto()  # to a player who starts their attempt, and to everyone after the close
    TO_ITS_PLAYER = auto()


class Timer(StrEnum):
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

    # A scheduled kind has a contest for each date in each server.
    is_scheduled: bool = False
    # What a scheduled kind is called in a list of them.
    name: LazyText | None = None
    # It is offered only where the sprint is: that needs the page, and an admin can turn it off.
    is_optional: bool = False
    # The kind whose dates, numbers and hours this one shares, instead of keeping its own.
    follows: Kind | None = None
    # Sets a scheduled kind's seeds apart from the daily's. It may never change.
    seed_suffix: str = ""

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
    is_scheduled=True,
    name=lazy("Daily"),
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
    is_scheduled=True,
    name=lazy("Sprint"),
    is_optional=True,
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

RULES: dict[Kind, Rules] = {}
# Of the scheduled kinds, in the order in which they are offered.
NAMES: dict[Kind, LazyText] = {}


def register(*kinds: Rules) -> None:
    for rules in kinds:
        if RULES.get(rules.kind, rules) is not rules:
            raise ValueError(f"two kinds are called {rules.kind!r}")
        if rules.is_scheduled:
            if rules.name is None:
                raise ValueError(f"the scheduled kind {rules.kind!r} needs a name")
            if any(RULES[k].seed_suffix == rules.seed_suffix for k in NAMES if k != rules.kind):
                raise ValueError(f"{rules.kind!r} needs its own seed_suffix, or it shares a board")
            NAMES[rules.kind] = rules.name
        RULES[rules.kind] = rules


register(DAILY, SPRINT, RACE, PRACTICE)
