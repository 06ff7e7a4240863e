"""The games that records are made of."""

from collections.abc import Sequence
from typing import NamedTuple


class TimedGame(NamedTuple):
    """A game of 120 seconds that has ended."""

    game_id: int
    contest_id: int | None
    score: int
    # False for practice, an interrupted game and a race that was joined late.
    counts_in_mean: bool
    interrupted: bool


class RaceResult(NamedTuple):
    contest_id: int
    score: int
    # Those who tie for first all win, but nobody wins with no apples.
    is_win: bool


class HeadToHead(NamedTuple):
    """Closed boards that both played, as the caller fared."""

    won: int
    drawn: int
    lost: int

    @staticmethod
    def of(margins: Sequence[int]) -> "HeadToHead":
        return HeadToHead(
            won=sum(margin > 0 for margin in margins),
            drawn=margins.count(0),
            lost=sum(margin < 0 for margin in margins),
        )
