"""The search for the best line. Importing this loads numba; `engine.analysis` does not."""

from engine.analysis import Mistake, Review, Solution
from engine.solver.reviewing import review
from engine.solver.solving import solve

__all__ = ["Mistake", "Review", "Solution", "review", "solve"]
