"""Every plot in the report."""

from collections.abc import Callable
from functools import partial

from matplotlib.axes import Axes

from bot.lab.report import fairness_plots as fairness
from bot.lab.report import score_plots as scores
from engine.study import Study

PLOTS: dict[str, Callable[[Axes, Study], str]] = {
    "digits": fairness.digits,
    "sums": fairness.sums,
    "board-chi2": fairness.board_chi_squares,
    "board-chi2-qq": fairness.quantiles,
    "board-chi2-ks": fairness.cumulative,
    "largest-deviation": fairness.largest_deviations,
    "most-and-least": fairness.most_and_least,
    "rows": partial(fairness.line_means, name="Row"),
    "columns": partial(fairness.line_means, name="Column"),
    "cells": fairness.cell_means,
    "next-digit": fairness.next_digit,
    "autocorrelation": fairness.autocorrelation,
    "greedy": scores.greedy,
    "sum-and-score": partial(scores.scatter, metric="sum"),
    "digit-correlations": scores.digit_correlations,
    "metrics": scores.ranking,
    **{
        f"metric-{rank}": partial(scores.ranked_scatter, rank=rank)
        for rank in range(1, scores.SCATTER_PLOTS + 1)
    },
    "grade-boundaries": scores.grade_boundaries,
    "grade-scores": scores.by_grade,
}
