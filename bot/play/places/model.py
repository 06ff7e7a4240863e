"""A place, which the code calls a server whatever its type, and its settings."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from bot.core.app import LOCAL_SERVER, NO_SERVER
from bot.core.permissions import Permission


class PlaceType(StrEnum):
    """The database holds these values, so they never change."""

    SERVER = auto()  # the bot is a member, or was until it was removed
    GROUP = auto()  # a group DM, a DM between two people, or a server without the bot
    DIRECT = auto()  # direct messages with the bot, where everyone plays alone
    LOCAL = auto()  # `demo` and `play`

    @property
    def has_contests(self) -> bool:
        """Otherwise there is only practice."""
        return self is not PlaceType.DIRECT

    @property
    def has_audience(self) -> bool:
        """Whether a public message there has more than one reader."""
        return self in (PlaceType.SERVER, PlaceType.GROUP)


def type_by_id(place_id: int) -> PlaceType:
    """For code that cannot ask the database. An id does not tell a group from a server."""
    fixed = {NO_SERVER: PlaceType.DIRECT, LOCAL_SERVER: PlaceType.LOCAL}
    return fixed.get(place_id, PlaceType.SERVER)


class PostCause(StrEnum):
    """The database holds these values, so they never change."""

    CHANNEL_GONE = auto()
    MISSING_PERMISSIONS = auto()
    REFUSED = auto()
    UNREACHABLE = auto()
    NOT_SENT = auto()


@dataclass(frozen=True, slots=True)
class PostProblem:
    cause: PostCause
    channel_id: int
    permissions: tuple[Permission, ...] = ()
    # The HTTP status with which Discord refused.
    status: int | None = None


@dataclass(frozen=True, slots=True)
class PostFailure:
    problem: PostProblem
    at: datetime


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    type: PlaceType = PlaceType.SERVER
    zone: str = "UTC"
    channel_id: int | None = None
    post_minute: int = 9 * 60
    role_id: int | None = None
    failure: PostFailure | None = None
    sprint: bool = True
    announce: bool = True
