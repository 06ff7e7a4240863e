"""The reader's refusals that are made after a board was found, and keep what was read."""

from engine.errors import UnreadableBoardError
from engine.messages import Message


class UnsureReadingError(UnreadableBoardError):
    """`seen` is the reading so far: 10 lines of 17, with `?` for each doubtful cell."""

    def __init__(self, *messages: Message, seen: str = "") -> None:
        super().__init__(*messages)
        self.seen = seen


class ChecksumError(UnsureReadingError):
    """Every cell was read, but the total is not a multiple of 10."""
