"""When each move is shown, and where the lead changed for the last time."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import accumulate, pairwise
from math import ceil

from bot.features.watch.model import Line, Step, Turn
from engine import Game

# A game with no clock may have typed moves that came at once, and pauses of hours.
SHORTEST_GAP = 600
LONGEST_GAP = 3000
_BEAT = 1000
_SECOND = 1000


def millis(duration: timedelta) -> int:
    return duration // timedelta(milliseconds=1)


def by_clock(times: Sequence[datetime], began: datetime, ended: datetime) -> list[int]:
    """A move in the second of grace belongs to the end."""
    return [millis(min(time, ended) - began) for time in times]


def condensed(times: Sequence[datetime]) -> list[int]:
    gaps = (millis(later - earlier) for earlier, later in pairwise(times))
    kept = (max(SHORTEST_GAP, min(gap, LONGEST_GAP)) for gap in gaps)
    return list(accumulate(kept, initial=_BEAT))


def spread(count: int, length: int) -> list[int]:
    return [length * number // count for number in range(1, count + 1)]


def in_step(count: int, leader: Line) -> list[int]:
    """Move for move with another line, and at a steady beat once that has ended."""
    times = [step.millis for step in leader.steps[:count]]
    return times + [times[-1] + _BEAT * n for n in range(1, count - len(times) + 1)]


def line_of(game: Game, times: Iterable[int], *, is_clocked: bool) -> Line:
    steps, last = [], 0
    # Not strict: the game may have been reopened between the two readings.
    for after, time in zip(list(game.history())[1:], times, strict=False):
        last = max(time, last + 1)
        steps.append(Step(last, after.score, after.moves[-1]))
    return Line(steps, is_clocked)


def scores_only(line: Line) -> Line:
    """No more than a ghost gives away: the score at each whole second."""
    scores = {ceil(step.millis / _SECOND) * _SECOND: step.score for step in line.steps}
    return Line([Step(time, score, None) for time, score in scores.items()], line.is_clocked)


def turn(own: Line, other: Line) -> Turn | None:
    """None for a tie, and where a real pace meets an invented one."""
    if own.score == other.score or own.is_clocked != other.is_clocked:
        return None
    is_won = own.score > other.score
    winner, loser = (own, other) if is_won else (other, own)
    found = None
    for time in sorted({step.millis for step in (*own.steps, *other.steps)}):
        made = _steps_by(winner, time)
        if made.score <= _steps_by(loser, time).score:
            found = None
        elif found is None:
            found = Turn(time, is_won, len(made.steps))
    return found


def _steps_by(line: Line, time: int) -> Line:
    return line._replace(steps=[step for step in line.steps if step.millis <= time])
