"""Plots of how the digits are dealt. Each fills the axes and returns its caption."""

import math

import numpy as np
from matplotlib.axes import Axes
from scipy import stats

from bot.lab.report.charts import (
    BAND,
    OURS,
    PUBLISHED,
    SIMULATED,
    heat_map,
    histogram,
    mark_published,
)
from engine.board import CELLS
from engine.study import Study, published
from engine.study.figures import Z_95
from engine.study.sample import DIGIT_MEAN, DIGIT_VARIANCE, DIGITS, EXPECTED_COUNT, LAGS


def digits(axes: Axes, study: Study) -> str:
    counts, theirs = study.sample.counts.sum(axis=0), np.array(published.DIGIT_COUNTS)
    axes.plot(DIGITS, 100 * counts / counts.sum(), "o", color=OURS, label="These boards")
    axes.plot(DIGITS, 100 * theirs / theirs.sum(), "x", color=PUBLISHED, label="Published")
    _band(axes, 100 / 9, 100 * math.sqrt(8 / 81 / counts.sum()))
    axes.set(xlabel="Digit", ylabel="Share of apples, %", xticks=DIGITS)
    return "Each digit's share. A fair digit lands in the band 19 times in 20."


def sums(axes: Axes, study: Study) -> str:
    histogram(axes, study.sample.sums, study.simulated.sums, width=10, start=5)
    mark_published(axes, published.FIGURES["sum_mean"])
    axes.set_xlabel("Board sum")
    return "Board sums. In theory the mean is 850 and the standard deviation 33.7."


def board_chi_squares(axes: Axes, study: Study) -> str:
    # A board's χ² moves in steps of 2 / 18.89, so bars hold a whole number of steps.
    width = 12 / EXPECTED_COUNT
    histogram(axes, study.sample.chi_squares, study.simulated.chi_squares, width)
    mark_published(axes, published.FIGURES["board_chi2_mean"])
    axes.set_xlabel("Per-board χ²")
    return "How uneven each board's digits are. Boards that were evened out would crowd the left."


def quantiles(axes: Axes, study: Study) -> str:
    seen = np.sort(study.sample.chi_squares)
    expected = stats.chi2.ppf((np.arange(len(seen)) + 0.5) / len(seen), 8)
    axes.plot(expected, seen, ".", color=OURS, label="These boards")
    axes.axline((0, 0), slope=1, color=SIMULATED, linewidth=1, label="Theory")
    axes.set(xlabel="Quantile of χ² with 8 degrees of freedom", ylabel="Per-board χ²")
    return "Q-Q plot of the per-board χ². Fair boards follow the line, loosely at the far end."


def cumulative(axes: Axes, study: Study) -> str:
    axes.ecdf(study.sample.chi_squares, color=OURS, linewidth=2.5, label="These boards")
    axes.ecdf(study.simulated.chi_squares, color=SIMULATED, linewidth=1, label="Simulated")
    axes.set(xlabel="Per-board χ²", ylabel="Share of boards at or below")
    return "The KS test's D is the widest vertical gap between these curves."


def largest_deviations(axes: Axes, study: Study) -> str:
    ours, simulated = study.sample.largest_deviations, study.simulated.largest_deviations
    histogram(axes, ours, simulated, width=1, start=0.5)
    axes.set_xlabel("Largest deviation of a digit's count")
    return "On each board, how far the oddest digit's count lies from 18.89."


def most_and_least(axes: Axes, study: Study) -> str:
    counts = study.sample.counts
    for extreme, shift, colour, label in (
        (counts.max(axis=1), -0.2, OURS, "Most frequent"),
        (counts.min(axis=1), 0.2, "#a9cbe6", "Least frequent"),
    ):
        tied = counts == extreme[:, None]
        boards = (tied / tied.sum(axis=1, keepdims=True)).sum(axis=0)
        axes.bar(DIGITS + shift, boards, 0.4, color=colour, label=label)
    axes.axhline(len(counts) / 9, color=SIMULATED, linewidth=1, label="Expected")
    axes.set(xlabel="Digit", ylabel="Boards", xticks=DIGITS)
    return "Each board's most and least frequent digit. Tied digits share the board."


def line_means(axes: Axes, study: Study, name: str) -> str:
    means = study.sample.cells.mean(axis=(0, 2 if name == "Row" else 1))
    places = np.arange(1, len(means) + 1)
    axes.plot(places, means, "o", color=OURS, label="These boards")
    for end, label in (("min", "Published range"), ("max", None)):
        limit = published.FIGURES[f"{name.lower()}_mean_{end}"]
        axes.axhline(limit, color=PUBLISHED, linestyle="--", linewidth=1, label=label)
    _band(axes, DIGIT_MEAN, math.sqrt(DIGIT_VARIANCE * len(means) / CELLS / len(study.sample)))
    axes.set(xlabel=name, ylabel="Mean digit", xticks=places)
    return f"The mean digit in each {name.lower()}."


def cell_means(axes: Axes, study: Study) -> str:
    error = math.sqrt(DIGIT_VARIANCE / len(study.sample))
    heat_map(axes, study.sample.cells.mean(axis=0), DIGIT_MEAN, 5 * error, "Mean digit")
    axes.set(xlabel="Column", ylabel="Row")
    return f"The mean of each cell. Chance keeps 19 in 20 within {Z_95 * error:.2f} of 5."


def next_digit(axes: Axes, study: Study) -> str:
    error = 100 * math.sqrt(8 / 9 / study.sample.transitions("horizontal").sum())
    heat_map(axes, 100 * study.sample.next_digit_shares(), 100 / 9, 5 * error, "Share, %")
    axes.set(xlabel="Digit to its right", ylabel="Digit")
    return f"What follows each digit. Chance keeps 19 in 20 within {Z_95 * error:.1f} of 11.1%."


def autocorrelation(axes: Axes, study: Study) -> str:
    correlations, errors = study.sample.autocorrelations()
    axes.bar(LAGS, correlations, 0.5, color=OURS, label="These boards", zorder=2)
    axes.fill_between(LAGS, -Z_95 * errors, Z_95 * errors, color=BAND, label="95% band")
    axes.set(xlabel="Lag, in cells", ylabel="r", xticks=[1, 5, 10, 15, 17, 20])
    return "Autocorrelation, reading row by row; lag 17 is the cell below. Expect one bar outside."


def _band(axes: Axes, centre: float, error: float) -> None:
    axes.axhspan(centre - Z_95 * error, centre + Z_95 * error, color=BAND, label="95% band")
    axes.use_sticky_edges = False
