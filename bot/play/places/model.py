"""A server's settings."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto


class Permission(StrEnum):
    """What the bot may need in a channel. The values are discord.py's names, and are stored."""

    VIEW_CHANNEL = auto()
    SEND_MESSAGES = auto()
    SEND_MESSAGES_IN_THREADS = auto()
    ATTACH_FILES = auto()
    MANAGE_THREADS = auto()
    CONNECT = auto()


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
    # Version 0.1.0 stored an English sentence.
    problem: PostProblem | str
    at: datetime


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    zone: str = "UTC"
    channel_id: int | None = None
    post_minute: int = 9 * 60
    role_id: int | None = None
    failure: PostFailure | None = None
    sprint: bool = True
