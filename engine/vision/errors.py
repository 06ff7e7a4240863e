"""The reader's refusals. Those made after a board was found keep what was read, and pickle."""

from engine.errors import UnreadableBoardError

ONLY_THE_ORIGINAL = "Only the original game's board, with white digits on red apples, can be read"


class UnsureReadingError(UnreadableBoardError):
    """`seen` is the reading so far: 10 lines of 17, with `?` for each doubtful cell."""

    def __init__(self, message: str, seen: str = "") -> None:
        super().__init__(message)
        self.seen = seen


class ChecksumError(UnsureReadingError):
    """Every cell was read, but the total is not a multiple of 10."""
