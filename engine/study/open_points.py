"""The two questions that the articles leave open, answered with 95% confidence intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from engine.board import Board
from engine.simulation import Moves, Numbers, final_scores, greedy
from engine.study.figures import Z_95
from engine.study.sample import Sample, correlation


@dataclass(frozen=True, slots=True)
class Estimate:
    """All NaN where the boards cannot give one."""

    value: float
    low: float
    high: float


_UNKNOWN = Estimate(math.nan, math.nan, math.nan)


@dataclass(frozen=True, slots=True)
class OpenPoints:
    eights_first_mean: float
    eights_first_gain: Estimate  # in points, over 9s first on the same boards
    nine_for_eight: Estimate  # the change in score when one 8 becomes a 9
    correlation_gap: Estimate  # the 9s' r with the score, less the 8s'


def answer_open_points(boards: Sequence[Board], sample: Sample) -> OpenPoints:
    scores = final_scores(boards, eights_first)
    gains = scores - sample.greedy
    return OpenPoints(
        eights_first_mean=float(scores.mean()),
        eights_first_gain=_interval(gains.mean(), stats.sem(gains), len(gains) - 1),
        nine_for_eight=_nine_for_eight(sample),
        correlation_gap=_correlation_gap(sample),
    )


def eights_first(moves: Moves) -> Numbers:
    """The greedy player with 8 and 9 swapped. No move holds both."""
    digits = moves.largest_digit
    return greedy(moves._replace(largest_digit=np.where(digits >= 8, 17 - digits, digits)))


def _nine_for_eight(sample: Sample) -> Estimate:
    """Regress the score on every count but the 8s': the counts total 170, so 8s fill the rest."""
    design = np.column_stack((np.ones(len(sample)), np.delete(sample.counts, 7, axis=1)))
    slopes, squared_error, rank, _ = np.linalg.lstsq(design, sample.greedy)
    if not len(squared_error):
        return _UNKNOWN
    freedom = len(sample) - int(rank)
    variance = squared_error[0] / freedom * np.linalg.inv(design.T @ design)[-1, -1]
    return _interval(slopes[-1], math.sqrt(variance), freedom)


def _correlation_gap(sample: Sample) -> Estimate:
    """Zou's interval (2007) for two correlations that share a variable."""
    eights, nines = sample.counts[:, 7], sample.counts[:, 8]
    nine, eight = (correlation_estimate(each, sample.greedy) for each in (nines, eights))
    r9, r8 = nine.value, eight.value
    between = correlation(eights, nines)
    if not (abs(r9) < 1 and abs(r8) < 1):
        return _UNKNOWN
    overlap = (between - r9 * r8 / 2) * (1 - r9**2 - r8**2 - between**2) + between**3
    overlap /= (1 - r9**2) * (1 - r8**2)

    def reach(a: float, b: float) -> float:
        return math.sqrt(max(0, a**2 + b**2 - 2 * overlap * a * b))

    below, above = reach(r9 - nine.low, eight.high - r8), reach(nine.high - r9, r8 - eight.low)
    return Estimate(r9 - r8, r9 - r8 - below, r9 - r8 + above)


def correlation_estimate(first: ArrayLike, second: ArrayLike) -> Estimate:
    """Pearson's r of four or more pairs, with Fisher's 95% interval."""
    x, y = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    r = correlation(x, y)
    if not abs(r) < 1:
        return Estimate(r, r, r)
    z, margin = math.atanh(r), Z_95 / math.sqrt(len(x) - 3)
    return Estimate(r, math.tanh(z - margin), math.tanh(z + margin))


def _interval(value: float, error: float, degrees_of_freedom: int) -> Estimate:
    reach = float(stats.t.ppf(0.975, degrees_of_freedom) * error)
    return Estimate(float(value), float(value - reach), float(value + reach))
