"""Where the time went, in a game against a clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import median

from engine.board import Board
from engine.game import Game
from engine.moves import Move, legal_moves

MOST_PAUSES = 3
# A pause is at least this many seconds, and this many times the player's usual gap.
_LEAST_SECONDS, _LEAST_RATIO = 4, 2


@dataclass(frozen=True, slots=True)
class Pause:
    after: int
    """How many moves had been played."""
    seconds: float
    in_view: Move
    """The easiest move to see: a small box, near the last move."""


@dataclass(frozen=True, slots=True)
class Timing:
    halves: tuple[int, int]
    """The apples cleared in the first half of the game's time, and in the second."""
    pauses: tuple[Pause, ...]
    """The longest first."""
    moves_left: tuple[Move, ...]
    """Those still on the board at the end, the easiest to see first."""
    usual_gap: float


def timing(game: Game, times: Sequence[float], end: float) -> Timing:
    """`times` has each move's seconds from the start, and `end` is when the player had to stop."""
    positions = list(game.history())
    # A clock that was set back must not make a gap negative.
    marks = list(accumulate((0.0, *times, end), max))
    gaps = [later - earlier for earlier, later in pairwise(marks)]
    least = max(_LEAST_SECONDS, _LEAST_RATIO * median(gaps))

    pauses: list[Pause] = []
    for after in sorted(range(len(gaps)), key=lambda after: -gaps[after]):
        if gaps[after] < least or len(pauses) == MOST_PAUSES:
            break
        if moves := easiest_first(positions[after].board, game.moves[:after]):
            pauses.append(Pause(after, gaps[after], moves[0]))

    early = positions[sum(mark <= marks[-1] / 2 for mark in marks[1:-1])].score
    left = tuple(easiest_first(game.board, game.moves))
    return Timing((early, game.score - early), tuple(pauses), left, median(gaps))


def easiest_first(board: Board, played: Sequence[Move]) -> list[Move]:
    def effort(move: Move) -> float:
        cells = (move.r2 - move.r1 + 1) * (move.c2 - move.c1 + 1)
        steps = sum(abs(a - b) for a, b in zip(move, played[-1], strict=True)) / 2 if played else 0
        return cells + steps / 2

    return sorted(legal_moves(board), key=effort)
