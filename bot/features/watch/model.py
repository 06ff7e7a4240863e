"""What Watch plays back."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.play.games.model import GameRecord
from engine import Move


class Shown(Enum):
    """How much of a game the viewer may see."""

    ALL = auto()
    # What `/replay` shows of a winner who is no ghost: the order of the moves, but no time.
    MOVES = auto()
    # What a ghost shows: the score at each second, but no move.
    SCORES = auto()


class Step(NamedTuple):
    millis: int
    # After the move.
    score: int
    move: Move | None


class Line(NamedTuple):
    """The times of its steps rise strictly, so that each can be stepped to."""

    steps: Sequence[Step]
    # The times were read from the game's clock. Otherwise they only set a pace to watch at.
    is_clocked: bool

    @property
    def score(self) -> int:
        return self.steps[-1].score if self.steps else 0


class Companion(NamedTuple):
    """Something that may be watched beside the viewer's game. `key` names it in an address."""

    key: str
    name: str
    score: int | None = None
    record: GameRecord | None = None
    shown: Shown = Shown.ALL


class Turn(NamedTuple):
    """The moment at which the side that won took the lead for good."""

    millis: int
    is_won: bool
    # How many moves that side had made.
    number: int


class Showing(NamedTuple):
    record: GameRecord
    own: Line
    millis: int
    companions: Sequence[Companion]
    beside: tuple[Companion, Line] | None
    # Whether the coach may speak of it yet.
    has_review: bool
