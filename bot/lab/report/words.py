"""The names of the study's figures and tests, and its conclusions in plain words."""

import math
from dataclasses import astuple

import numpy as np

from engine.study import Selection, Study
from engine.study.figures import Figure
from engine.study.fit import FALSE_ALARM_RATE
from engine.study.open_points import Estimate

_FEW_BOARDS = 100
_MOST_LISTED = 8
# A generator that ignored the rule about sums would break it on nine boards in ten.
_MOST_MISREAD = 0.3

METRICS = {
    "sum": "Board sum",
    **{f"count_{digit}": f"Count of {digit}s" for digit in range(1, 10)},
    "count_7_to_9": "Count of 7–9",
    "count_1_to_3": "Count of 1–3",
    "nines_less_ones": "9s less 1s",
    "adjacent_tens": "Adjacent tens",
    "opening_moves": "Opening moves",
}
# Each figure's name, and its decimal places.
FIGURES = {
    **{f"digit_{digit}_percent": (f"Share of {digit}s, %", 2) for digit in range(1, 10)},
    "sum_mean": ("Mean sum", 1),
    "sum_sd": ("Sum, standard deviation", 1),
    "row_mean_min": ("Lowest row mean", 2),
    "row_mean_max": ("Highest row mean", 2),
    "column_mean_min": ("Lowest column mean", 2),
    "column_mean_max": ("Highest column mean", 2),
    "board_chi2_mean": ("Per-board χ², mean", 2),
    "board_chi2_median": ("Per-board χ², median", 2),
    "board_chi2_sd": ("Per-board χ², standard deviation", 2),
    "largest_deviation_mean": ("Largest deviation from 18.89, mean", 2),
    "horizontal_r": ("Horizontal neighbours, r", 4),
    "vertical_r": ("Vertical neighbours, r", 4),
    "next_digit_largest_gap": ("Next digit: most points from 11.1%", 2),
    "lags_outside_band": ("Lags outside the 95% band, of 20", 0),
    "greedy_min": ("Lowest greedy score", 0),
    "greedy_max": ("Highest greedy score", 0),
    "greedy_mean": ("Mean greedy score", 1),
    "greedy_sd": ("Greedy score, standard deviation", 1),
    **{
        f"{metric}_greedy_r": (f"{name} against the score, r", 3)
        for metric, name in METRICS.items()
    },
    "sum_greedy_r2": ("Board sum against the score, r²", 3),
    "grade_gap": ("Gap between the end grades", 1),
}
TESTS = {
    "digits": "Digits equally common",
    "sum_mean": "Mean of the sums",
    "sum_spread": "Spread of the sums",
    "rows": "Row means",
    "columns": "Column means",
    "cells": "Cell means",
    "oddest_cell": "The oddest cell",
    "digits_by_cell": "Digits by cell",
    "horizontal": "Horizontal neighbours",
    "horizontal_pairs": "Digit to the next digit",
    "vertical": "Vertical neighbours",
    "vertical_pairs": "Digit to the digit below",
    "adjacent_tens": "Adjacent pairs that make 10",
    "autocorrelation": "Autocorrelation, lags 1–20",
    "board_chi2_ks": "Per-board χ² against simulated (KS)",
    "sum_ks": "Sums against simulated (KS)",
    "greedy_ks": "Greedy scores against simulated (KS)",
}


def number(value: float, places: int, sign: str = "") -> str:
    return "n/a" if math.isnan(value) else f"{value:{sign}z,.{places}f}".replace("-", "−")


def p_value(p: float) -> str:
    return "<0.0001" if p < 0.0001 else number(p, 3 if p >= 0.01 else 4)


def interval(estimate: Estimate, places: int) -> str:
    value, low, high = (number(part, places, "+") for part in astuple(estimate))
    return value if math.isnan(estimate.value) else f"{value} ({low} to {high})"


def looks_misread(study: Study) -> bool:
    """Whether all that is amiss is a few boards' sums, as a wrong digit in each would cause."""
    return not study.fit.failed and 0 < study.fit.wrong_sums <= _MOST_MISREAD * len(study.sample)


def opening(study: Study, selection: Selection) -> str:
    """Two sentences: whether the boards are fair, and what makes one hard."""
    if study.fit.fits_generator:
        fair = "These boards look fair: no test could tell them from boards dealt at random."
    elif looks_misread(study):
        fair = f"These boards look fair, but {_misread(selection)}."
    else:
        fair = "These boards do not look fair: they differ from boards dealt at random."
    # The simulated boards are many, so this holds however few or odd the studied ones are.
    loss = -100 * np.polyfit(study.simulated.sums, study.simulated.greedy, 1)[0]
    return (
        f"{fair} Big digits make a board hard, because they have few partners: in simulated games, "
        f"each 100 more in a board's sum costs about {loss:.0f} apples."
    )


def verdict(study: Study, selection: Selection) -> list[str]:
    """A headline, then its reasons."""
    fit, boards = study.fit, len(study.sample)
    lines = [
        f"These {boards:,} boards {'fit' if fit.fits_generator else 'do not fit'} the generator."
    ]
    if looks_misread(study):
        lines = [f"These {boards:,} boards pass every test, but {_misread(selection)}."]
    rule = (
        f"A test fails at p < {fit.threshold:.4f}, so that all {len(fit.tests)} together wrongly "
        f"reject about {FALSE_ALARM_RATE:.0%} of honest sets at most."
    )
    if fit.wrong_sums:
        lines.append(
            f"The sum is not a multiple of 10 on {_boards(selection.wrong_sums)}, which the "
            "generator never allows. Check the digits against the source, and mend or remove what "
            "was misread."
        )
    if fit.failed:
        lines.append(f"Failed: {'; '.join(TESTS[name] for name in fit.failed)}. {rule}")
    else:
        smallest = min(result.p for result in fit.tests.values())
        lines.append(f"No statistical test fails; the smallest p is {p_value(smallest)}. {rule}")
    if boards < _FEW_BOARDS and (fit.fits_generator or looks_misread(study)):
        lines.append("So few boards can show only a gross fault. The articles used 500.")
    return lines


def agreement(study: Study) -> str:
    compared = {name: f for name, f in study.figures.items() if f.agrees is not None}
    apart = [
        _beside_published(name, figure) for name, figure in compared.items() if not figure.agrees
    ]
    if not apart:
        return f"All {len(compared)} figures agree with the published ones within sampling error."
    return (
        f"{len(compared) - len(apart)} of {len(compared)} figures agree with the published ones "
        f"within sampling error; chance alone would put about {len(compared) / 20:.0f} outside it. "
        f"Outside it: {'; '.join(apart)}."
    )


def left_out(selection: Selection) -> list[str]:
    reasons = {"as partly played": selection.partly_played, "as repeats": selection.repeated}
    return [f"Left out {why}: {_boards(places)}." for why, places in reasons.items() if places]


def answer(estimate: Estimate, if_above: str, if_below: str) -> str:
    if estimate.low > 0:
        return if_above
    return if_below if estimate.high < 0 else "cannot tell"


def _beside_published(name: str, figure: Figure) -> str:
    label, places = FIGURES[name]
    theirs = number(figure.published or 0, places)
    return f"{label} ({number(figure.value, places)}, published {theirs})"


def _misread(selection: Selection) -> str:
    places = selection.wrong_sums
    return f"{_boards(places)} {'looks' if len(places) == 1 else 'look'} misread"


def _boards(places: list[int]) -> str:
    listed = ", ".join(map(str, places[:_MOST_LISTED]))
    more = f" and {len(places) - _MOST_LISTED:,} more" if len(places) > _MOST_LISTED else ""
    return f"board{'s' if len(places) > 1 else ''} {listed}{more}"
