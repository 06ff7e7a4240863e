"""Elo ratings for puzzles and their solvers. docs/training.md has the method and its figures."""

import math

FIRST_RATING = 1000
# A puzzle's level is the rating of a player who solves it half the time.
LEVELS = range(700, 1701, 100)
SERVED_SOLVE_RATE = 0.7

# The coach's simulated players have this rating, which fixes the scale.
_SIMULATED = 1000
_SCALE = 400
# A step shrinks as the attempts add up, down to a size that still follows a player who learns.
_STEP_SUM, _STEP_OFFSET, _LEAST_STEP = 3200, 14, 32
# Beyond this no other level would be served, and a long run would only delay the way back.
_PAST_THE_LEVELS = 400


def chance(rating: float, level: float) -> float:
    return 1 / (1 + math.pow(10, (level - rating) / _SCALE))


def solve_rates(level: int) -> tuple[float, float]:
    """The lowest and the highest solve rate of a puzzle of this level."""
    half = LEVELS.step / 2
    return chance(_SIMULATED, level + half), chance(_SIMULATED, level - half)


def levels_for(rating: int) -> list[int]:
    """Every level, with the one that suits this rating first."""
    wanted = rating - _SCALE * math.log10(SERVED_SOLVE_RATE / (1 - SERVED_SOLVE_RATE))
    return sorted(LEVELS, key=lambda level: abs(level - wanted))


def after_attempt(rating: int, tried_before: int, level: int, *, solved: bool) -> int:
    step = max(_STEP_SUM / (tried_before + _STEP_OFFSET), _LEAST_STEP)
    moved = round(rating + step * (solved - chance(rating, level)))
    return min(max(moved, LEVELS[0] - _PAST_THE_LEVELS), LEVELS[-1] + _PAST_THE_LEVELS)
