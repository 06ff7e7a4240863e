"""How much a player could still have played, at their own pace, at each point of a timed game.

Time is counted in *effort*, because a move takes longer to find on a board that has few.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from engine.game import Game
from engine.moves import legal_moves

# A move's effort is 1, plus `SEARCH` divided by the number of legal moves, plus `PER_APPLE` for
# each apple that it clears.
SEARCH, PER_APPLE = 8.0, 0.3


class GameClock(NamedTuple):
    """In seconds from the start of a game."""

    moves: tuple[float, ...]
    # When the player stopped, which is `limit` if time ran out.
    end: float
    limit: float

    @property
    def ran_out(self) -> bool:
        return self.end >= self.limit

    def left_after(self, number: int) -> float:
        return max(self.limit - self.moves[number - 1], 0)


@dataclass(frozen=True, slots=True)
class Pace:
    clock: GameClock
    effort_a_second: float

    def allowance(self, number: int) -> float:
        """The effort that there was still time for, once move `number` had been played."""
        return self.effort_a_second * self.clock.left_after(number)


def pace_of(game: Game, clock: GameClock, skip: int = 0) -> Pace | None:
    """From all but the first `skip` moves. None if they took no time, so that it set no limit."""
    positions = list(game.history())[skip:]
    effort = sum(
        1 + SEARCH / len(legal_moves(before.board)) + PER_APPLE * (after.score - before.score)
        for before, after in pairwise(positions)
    )
    return Pace(clock, effort / clock.end) if clock.end > 0 else None
