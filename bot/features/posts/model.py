"""The message that holds a day's post."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple


class SentMessage(NamedTuple):
    channel_id: int
    message_id: int
    # False if Discord refused the picture, and the board went as text.
    has_picture: bool


@dataclass(frozen=True, slots=True)
class StalePost:
    """A post whose results have changed, which may have changed what it should say."""

    message: SentMessage
    sent_at: datetime
    server_id: int
    contest_id: int
    role_id: int | None
    digest: str
    # The results' present revision.
    revision: str
    failures: int
