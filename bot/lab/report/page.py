"""report.html: what it says, in order."""

from collections.abc import Iterator

from bot.lab.report import words
from bot.lab.report.charts import Plot
from bot.lab.report.markup import (
    TableRow,
    banner,
    document,
    gallery,
    lead,
    paragraph,
    sections,
    table,
)
from bot.lab.report.score_plots import SCATTER_PLOTS, ranked_metrics
from bot.lab.report.words import interval, number, p_value
from engine.study import Selection, Study, published
from engine.study.figures import against_generated

_Plots = dict[str, Plot]
_INTERVAL_COLUMNS = ["With 95% intervals", "These boards", "Simulated"]


def page(study: Study, selection: Selection, source: str, plots: _Plots) -> str:
    contents = {
        "How to read the numbers": _key(),
        "The tests behind the verdict": _tests(study),
        "Digits and sums": _digits(study, plots),
        "Balance within a board": _balance(study, plots),
        "Against 500 generated boards": _against_generated(study),
        "Position": _position(study, plots),
        "Neighbours": _neighbours(study, plots),
        "The greedy player": _greedy(study, plots),
        "What foretells the score": _metrics(study, plots),
        "Stars": _stars(study, plots),
        "Should 8s or 9s go first?": _eights_first(study),
        "Does an 8 or a 9 hurt more?": _eight_or_nine(study),
        "Sources": _sources(),
    }
    parts = [*_summary(study, selection, source), *sections(contents)]
    return document("Apple Game board study", parts)


def _summary(study: Study, selection: Selection, source: str) -> Iterator[str]:
    yield lead(words.opening(study, selection))
    yield paragraph(
        f"The study has {len(study.sample):,} boards from {source}. It sets them against "
        f"{len(study.simulated):,} simulated boards, and against the figures published for "
        f"{published.BOARDS} boards of the original game. The generator draws 170 uniform digits, "
        "and keeps them if their sum is a multiple of 10."
    )
    is_fair = study.fit.fits_generator or words.looks_misread(study)
    yield banner(words.verdict(study, selection), is_fair)
    yield from map(paragraph, [*words.left_out(selection), words.agreement(study)])


def _key() -> Iterator[str]:
    yield paragraph(
        "r, the correlation, says how closely two things move together. At +1 one rises exactly as "
        "the other does, at −1 it falls exactly as the other rises, and at 0 neither says anything "
        "about the other. r² is the share of the differences in one that the other explains, so an "
        "r of −0.7 explains about half."
    )
    yield paragraph(
        "p is how often the generator would give a result at least this unusual. χ² measures how "
        "far counts are from even. A KS test asks whether two sets of values have the same spread "
        "and shape, and D is the largest gap that it found."
    )
    yield paragraph(
        "The margin is the sampling error: how far apart two honest samples of these sizes lie, 19 "
        "times in 20. Lowest, highest and largest values also shift with the number of boards, so "
        "those get a margin only for about 500."
    )


def _tests(study: Study) -> Iterator[str]:
    rows, failed = [], study.fit.failed
    for name, (symbol, statistic, p) in study.fit.tests.items():
        places = 4 if symbol in ("r", "D") else 2
        theirs = "–"
        if name in published.TESTS:
            their_statistic, their_p = published.TESTS[name]
            theirs = f"{number(their_statistic, places)}, p\xa0{their_p}"
        ours = f"{symbol}\xa0{number(statistic, places)}"
        outcome = "fails" if name in failed else "passes"
        rows.append(
            TableRow(words.TESTS[name], [ours, p_value(p), theirs, outcome], name in failed)
        )
    yield table(["Test", "Statistic", "p", "Published", "Result"], rows)


def _digits(study: Study, plots: _Plots) -> Iterator[str]:
    yield _figures(study, "digit_", "sum_mean", "sum_sd")
    counts = zip(study.sample.counts.sum(axis=0), published.DIGIT_COUNTS, strict=True)
    yield table(
        ["Count of", "These boards", "Published"],
        [TableRow(f"{d}s", [f"{a:,}", f"{b:,}"]) for d, (a, b) in enumerate(counts, 1)],
    )
    yield _gallery(plots, "digits")


def _balance(study: Study, plots: _Plots) -> Iterator[str]:
    yield _figures(study, "board_chi2", "largest_deviation")
    mean, median, sd = published.SIMULATED_CHI2
    yield paragraph(
        "In theory the per-board χ² has mean 8, median 7.34 (the article prints 6.34) and standard "
        f"deviation 4. The articles' own simulation gave {mean}, {median} and {sd}."
    )
    yield _gallery(plots, "board-chi2", "largest-deviation", "most-and-least")


def _against_generated(study: Study) -> Iterator[str]:
    rows = []
    for name, (generated_mean, result) in against_generated(study.sample, study.simulated).items():
        label, places = words.FIGURES[f"{name}_mean"]
        their_mean, their_p = published.GENERATED[name]
        values = [number(generated_mean, places), p_value(result.p), str(their_mean), str(their_p)]
        rows.append(TableRow(label, values))
    yield table(["Figure", "Our 500", "KS p against these", "Their 500", "Their KS p"], rows)


def _position(study: Study, plots: _Plots) -> Iterator[str]:
    yield _figures(study, "row_", "column_")
    yield _gallery(plots, "rows", "columns", "cells")


def _neighbours(study: Study, plots: _Plots) -> Iterator[str]:
    yield _figures(study, "horizontal", "vertical", "next_digit", "lags")
    across, down = (first.size for first, _ in study.sample.neighbours.values())
    yield paragraph(
        f"These boards have {across:,} horizontal and {down:,} vertical pairs; the articles had "
        "80,000 and 76,500. The published bound of 0.5 points is tighter than 500 honest boards "
        "usually manage in all 81 shares."
    )
    yield _gallery(plots, "next-digit", "autocorrelation")


def _greedy(study: Study, plots: _Plots) -> Iterator[str]:
    yield paragraph(
        "It takes the move with the largest digit, then the fewest apples, then the lowest "
        "rectangle. The last rule is ours: the articles give none."
    )
    yield _figures(study, "greedy_")
    yield _gallery(plots, "greedy")


def _metrics(study: Study, plots: _Plots) -> Iterator[str]:
    yield paragraph(
        "Each metric's correlation with the greedy score. The articles add that small digits help, "
        "and that adjacent pairs that make 10 are a weak guide."
    )
    yield _figures(study, *(f"{metric}_greedy_r" for metric in words.METRICS))
    yield _gallery(plots, "digit-correlations", "metric")
    if "sum" not in ranked_metrics(study)[:SCATTER_PLOTS]:
        yield _gallery(plots, "sum-and-score")


def _stars(study: Study, plots: _Plots) -> Iterator[str]:
    yield paragraph(
        "The articles' grade boundaries are not available. Ours reproduce their 35-point gap "
        "between the end grades, so agreement here is no independent check."
    )
    yield _figures(study, "grade_gap")
    yield _gallery(plots, "grade-")


def _eights_first(study: Study) -> Iterator[str]:
    both = (study.open_points, study.simulated_open_points)
    yield paragraph("The articles leave this open. Here each board is played both ways.")
    nines_first = [number(sample.greedy.mean(), 1) for sample in (study.sample, study.simulated)]
    gains = [points.eights_first_gain for points in both]
    yield table(
        _INTERVAL_COLUMNS,
        [
            TableRow("Mean score, 9s first", nines_first),
            TableRow("Mean score, 8s first", [number(p.eights_first_mean, 1) for p in both]),
            TableRow("Gain from 8s first", [interval(gain, 2) for gain in gains]),
            TableRow("Better", [words.answer(gain, "8s first", "9s first") for gain in gains]),
        ],
    )


def _eight_or_nine(study: Study) -> Iterator[str]:
    both = (study.open_points, study.simulated_open_points)
    yield paragraph(
        "The articles' correlations say 8 (−0.392 against −0.309), and their text says 9. The "
        "answer here is the change in score when one 8 becomes a 9, from a regression on all the "
        "digits' counts, which is more precise than comparing two correlations."
    )
    swaps = [points.nine_for_eight for points in both]
    yield table(
        _INTERVAL_COLUMNS,
        [
            TableRow("r of 9s less r of 8s", [interval(p.correlation_gap, 3) for p in both]),
            TableRow("Points, if an 8 becomes a 9", [interval(swap, 2) for swap in swaps]),
            TableRow("Hurts more", [words.answer(swap, "an 8", "a 9") for swap in swaps]),
        ],
    )


def _sources() -> Iterator[str]:
    yield paragraph(
        "The published figures are from two articles on oshizi.com, “Apple Game Difficulty "
        "Analysis” and “Difficulty Analysis: Comparing with the Original Apple Game”. Every score "
        "here is a simulated player's; no human scores were used. A fit means that these tests "
        "found no difference, not that none exists."
    )


def _figures(study: Study, *prefixes: str) -> str:
    rows = []
    for prefix in prefixes:
        for name, figure in study.figures.items():
            if not name.startswith(prefix):
                continue
            label, places = words.FIGURES[name]
            values = [number(figure.value, places), number(figure.simulated, places), "–", "–"]
            if figure.published is not None:
                values[2] = ("≤\xa0" if figure.is_bound else "") + number(figure.published, places)
            if figure.agrees is not None:
                side = "within" if figure.agrees else "outside"
                values[3] = f"{side} ±{number(figure.margin, max(places, 1))}"
            rows.append(TableRow(label, values, is_flagged=figure.agrees is False))
    return table(["Figure", "These boards", "Simulated", "Published", "Margin"], rows)


def _gallery(plots: _Plots, *prefixes: str) -> str:
    return gallery(plot for name, plot in plots.items() if name.startswith(prefixes))
