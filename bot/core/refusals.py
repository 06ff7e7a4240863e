"""The requests that the rules turn down. `bot.core.text.refusals` has the words for each."""

from enum import Enum, auto


class Reason(Enum):
    NEEDS_SERVER = auto()
    NEEDS_MANAGER = auto()
    NOT_A_MEMBER = auto()
    MISSING_PERMISSIONS = auto()
    CLOCK_BEHIND = auto()
    TIME_UNKNOWN = auto()

    UNREADABLE_DAY = auto()
    FUTURE_DAY = auto()
    NO_SUCH_DAY = auto()
    UNREADABLE_TIME = auto()
    UNKNOWN_ZONE = auto()
    NEEDS_CHANNEL = auto()
    NEEDS_TIME = auto()
    OUT_OF_RANGE = auto()
    ONE_OPTION_ONLY = auto()
    BAD_SEED = auto()
    FILE_TOO_LARGE = auto()
    NO_FILE = auto()
    NO_SUCH_FILE = auto()
    UNREADABLE_FILE = auto()

    NOT_YOUR_GAME = auto()
    GONE = auto()
    NO_GAME = auto()
    NO_SUCH_GAME = auto()
    ATTEMPT_SPENT = auto()
    BOARD_HIDDEN = auto()
    NEEDS_DAY = auto()
    NOT_STARTED = auto()
    TOO_LATE_TO_START = auto()
    SPRINT_OFF = auto()
    SPRINT_NEEDS_PAGE = auto()
    PRACTICE_ONLY = auto()
    BOARD_IN_CONTEST = auto()
    STRUCK = auto()
    UNRANKED = auto()
    NEEDS_MEMBER = auto()
    NO_GAMES_HERE = auto()
    ALREADY_SHARED = auto()
    GAME_NOT_OVER = auto()
    OVERTAKEN = auto()
    REVIEW_OUTDATED = auto()
    TIME_UP = auto()
    HELD_TOO_LATE = auto()
    HELD_NO_OUTAGE = auto()

    BAD_LINK = auto()
    LINK_EXPIRED = auto()
    SIGNED_OUT = auto()
    LEFT_SERVER = auto()
    ONE_GAME_LINK = auto()

    TOO_FAST = auto()
    ONE_AT_A_TIME = auto()
    WORKER_BUSY = auto()
    WORKER_DIED = auto()
    BEST_KNOWN_PENDING = auto()
    STILL_OPEN = auto()
    NOTHING_TO_REVIEW = auto()
    NOT_PLAYED = auto()
    DAY_NOT_PLAYED = auto()
    NO_WINNER = auto()
    NO_SUCH_RACE = auto()
    RACE_HIDDEN = auto()

    TOO_MANY_RACES = auto()
    HOST_ONLY = auto()
    RACE_NOT_BEGUN = auto()
    RACE_STARTED = auto()
    RACE_OVER = auto()
    RACE_NOT_OVER = auto()
    LOBBY_EXPIRED = auto()
    LOBBY_CANCELLED = auto()
    NOT_IN_LOBBY = auto()


class RefusedError(Exception):
    """Nothing was changed. `facts` fill in the explanation."""

    def __init__(self, reason: Reason, **facts: object) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.facts = facts


def require_between(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise RefusedError(Reason.OUT_OF_RANGE, name=name, value=value, least=least, most=most)


def require_at_most_one(command: str | None = None, /, **options: object) -> None:
    """A command whose options keep their English names in every language must name itself."""
    given = [name for name, value in options.items() if value is not None]
    if len(given) > 1:
        raise RefusedError(Reason.ONE_OPTION_ONLY, options=given, command=command)
