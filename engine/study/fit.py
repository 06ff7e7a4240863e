"""Whether boards could have come from the generator."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from engine.board import CELLS, COLUMNS, ROWS, TARGET
from engine.study.sample import DIGIT_MEAN, DIGIT_VARIANCE, DIGITS, Sample, correlation

# The chance of wrongly rejecting an honest set, shared among the tests (Bonferroni). It is well
# under 1 in 20 because the p-values are approximate, most of all for few boards.
FALSE_ALARM_RATE = 0.02
_ADJACENT_PAIRS = ROWS * (COLUMNS - 1) + (ROWS - 1) * COLUMNS


class Result(NamedTuple):
    symbol: str
    statistic: float
    p: float


@dataclass(frozen=True, slots=True)
class Fit:
    tests: dict[str, Result]
    wrong_sums: int  # boards whose sum is not a multiple of 10; the generator makes none

    @property
    def threshold(self) -> float:
        return FALSE_ALARM_RATE / len(self.tests)

    @property
    def failed(self) -> list[str]:
        return [name for name, result in self.tests.items() if result.p < self.threshold]

    @property
    def fits_generator(self) -> bool:
        return not self.failed and not self.wrong_sums


def check_fit(sample: Sample, simulated: Sample) -> Fit:
    tests = _digit_tests(sample) | _position_tests(sample) | _neighbour_tests(sample)
    tests["board_chi2_ks"] = same_distribution(sample.chi_squares, simulated.chi_squares)
    tests["sum_ks"] = same_distribution(sample.sums, simulated.sums)
    tests["greedy_ks"] = same_distribution(sample.greedy, simulated.greedy)
    return Fit(tests, wrong_sums=int(np.count_nonzero(sample.sums % TARGET)))


def same_distribution(first: NDArray[Any], second: NDArray[Any]) -> Result:
    result = stats.ks_2samp(first, second, method="asymp")
    return Result("D", float(result.statistic), float(result.pvalue))


def _digit_tests(sample: Sample) -> dict[str, Result]:
    boards, sums = len(sample), sample.sums
    sum_variance = CELLS * DIGIT_VARIANCE
    spread = _chi_square(boards * sums.var() / sum_variance, boards - 1)
    return {
        "digits": _chi_square(stats.chisquare(sample.counts.sum(axis=0)).statistic, 8),
        "sum_mean": _normal((sums.mean() - CELLS * DIGIT_MEAN) / math.sqrt(sum_variance / boards)),
        # Too little spread is as telling as too much.
        "sum_spread": spread._replace(p=2 * min(spread.p, 1 - spread.p)),
    }


def _position_tests(sample: Sample) -> dict[str, Result]:
    """Measured from the sample's own mean and counts, so that tuned digits do not show here."""
    boards = len(sample)
    z = (sample.cells.mean(axis=0) - sample.cells.mean()) / math.sqrt(DIGIT_VARIANCE / boards)
    oddest = _normal(np.abs(z).max())
    by_cell = np.array([(sample.cells == digit).sum(axis=0).ravel() for digit in DIGITS])
    return {
        "rows": _chi_square(COLUMNS * np.sum(z.mean(axis=1) ** 2), ROWS - 1),
        "columns": _chi_square(ROWS * np.sum(z.mean(axis=0) ** 2), COLUMNS - 1),
        "cells": _chi_square(np.sum(z**2), CELLS - 1),
        "oddest_cell": oddest._replace(p=1 - (1 - oddest.p) ** CELLS),
        "digits_by_cell": _independence(by_cell),
    }


def _neighbour_tests(sample: Sample) -> dict[str, Result]:
    tests = {}
    for direction, (first, second) in sample.neighbours.items():
        r = correlation(first, second)
        r = 0 if math.isnan(r) else r
        tests[direction] = Result("r", r, _normal(r * math.sqrt(first.size)).p)
        tests[f"{direction}_pairs"] = _independence(sample.transitions(direction))

    # Each digit has one partner, so pairs that share a cell are still uncorrelated.
    pairs = _ADJACENT_PAIRS * len(sample)
    excess = sample.adjacent_tens.sum() - pairs / 9
    tests["adjacent_tens"] = _normal(excess / math.sqrt(pairs * 8 / 81))
    correlations, errors = sample.autocorrelations()
    tests["autocorrelation"] = _chi_square(np.sum((correlations / errors) ** 2), len(errors))
    return tests


def _independence(table: NDArray[np.int64]) -> Result:
    seen = table[table.any(axis=1)][:, table.any(axis=0)]
    result = stats.chi2_contingency(seen, correction=False)
    return Result("χ²", float(result.statistic), float(result.pvalue))


def _chi_square(statistic: float, degrees_of_freedom: int) -> Result:
    return Result("χ²", float(statistic), float(stats.chi2.sf(statistic, degrees_of_freedom)))


def _normal(z: float) -> Result:
    return Result("z", float(z), float(2 * stats.norm.sf(abs(z))))
