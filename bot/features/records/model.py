"""The games that records are made of."""

from datetime import datetime
from typing import NamedTuple


class TimedGame(NamedTuple):
    """A game of 120 seconds that has ended."""

    game_id: int
    contest_id: int | None
    score: int
    ended_at: datetime
    # False for practice, an interrupted game and a race that was joined late.
    counts_in_mean: bool


class RaceResult(NamedTuple):
    contest_id: int
    score: int
    best_of_others: int

    @property
    def is_win(self) -> bool:
        """Those who tie for first all win, but nobody wins with no apples."""
        return self.score > 0 and self.score >= self.best_of_others
