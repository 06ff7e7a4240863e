"""One player's game on one board."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.play.boards.model import Deal
from bot.play.contests.model import Contest
from bot.play.kinds import Rules, Timer
from bot.play.players.model import Display
from bot.play.scores.model import Attendance
from engine import Game, Move


class Retry(NamedTuple):
    """What a second try took from the game that it is compared with."""

    moves: int
    score: int
    # The first game's id, the coach's move and the one that was played. Old tries have none.
    game_id: int | None = None
    better: Move | None = None
    worse: Move | None = None
    # The time that was left after that move, if there was a clock. It runs from the first new move.
    millis: int | None = None


@dataclass(frozen=True, slots=True)
class GameRecord:
    """Ask `rules` what it allows. `ends_at` is when the player's own clock, if any, runs out."""

    id: int
    server_id: int
    user_id: int
    rules: Rules
    deal: Deal
    contest: Contest | None
    moves: tuple[Move, ...]
    score: int
    finished: bool
    revision: int
    draft: str
    struck: bool
    # How its player likes a board shown.
    display: Display
    ends_at: datetime | None = None
    # The bot or its page was out of reach while its clock ran, or from mid-game until its close.
    interrupted: bool = False
    # An admin has unranked its player, or has brought them back at this time.
    unranked: bool = False
    reranked_at: datetime | None = None
    retry: Retry | None = None
    attendance: Attendance = Attendance.PRESENT
    # Practice that can be a personal best: a random board, timed from first sight, with no aid.
    unaided: bool = False
    # Its player's latest moves, in any game, were typed and not dragged.
    is_typist: bool = False

    @property
    def moves_taken_over(self) -> int:
        """How many of its first moves came from another game. They cannot be undone."""
        return self.retry.moves if self.retry else 0

    @property
    def time_limit(self) -> timedelta:
        """The length of its player's own clock."""
        if self.retry and self.retry.millis:
            return timedelta(milliseconds=self.retry.millis)
        return self.rules.time_limit

    @property
    def clock_is_waiting(self) -> bool:
        """A second try's clock lets its player think about the first move."""
        return bool(self.retry and self.retry.millis and not self.ends_at)

    @property
    def clock_began_at(self) -> datetime | None:
        """None if the game has no clock."""
        if self.ends_at:
            return self.ends_at - self.time_limit
        return self.contest.opens_at if self.contest and self.rules.timer is Timer.SHARED else None

    @property
    def closes_at(self) -> datetime | None:
        """The time to show the player."""
        return self.ends_at or (self.contest.closes_at if self.contest else None)

    @property
    def clock_length(self) -> timedelta | None:
        began, ends = self.clock_began_at, self.closes_at
        return ends - began if began and ends else None

    @property
    def deadline(self) -> datetime | None:
        """When a move is too late."""
        return self.ends_at + self.rules.grace if self.ends_at else self.closes_at

    @property
    def is_void(self) -> bool:
        return self.interrupted and self.rules.is_voided_by_outage

    @property
    def is_counted(self) -> bool:
        """Whether it has a place in its contest's results."""
        came = self.attendance is Attendance.PRESENT
        played = came and (self.score > 0 or self.rules.counts_at_zero)
        return (
            self.rules.is_ranked and played and not (self.struck or self.unranked or self.is_void)
        )

    def replay(self) -> Game:
        return Game.replay(self.deal.board, self.moves)
