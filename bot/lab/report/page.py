"""report.html: what it says, in order."""

from collections.abc import Iterator

from bot.lab.report import words
from bot.lab.report.charts import Plot
from bot.lab.report.markup import TableRow, banner, document, gallery, heading, paragraph, table
from bot.lab.report.words import interval, number, p_value
from engine.study import Selection, Study, published
from engine.study.figures import against_generated

_Plots = dict[str, Plot]


def page(study: Study, selection: Selection, source: str, plots: _Plots) -> str:
    return document(
        "Apple Game board study",
        [
            *_summary(study, selection, source),
            *_tests(study),
            *_fairness(study, plots),
            *_difficulty(study, plots),
            *_open_points(study),
            *_method(),
        ],
    )


def _summary(study: Study, selection: Selection, source: str) -> Iterator[str]:
    yield paragraph(
        f"{len(study.sample):,} boards from {source}, set against {len(study.simulated):,} "
        f"simulated boards and the figures published for {published.BOARDS} boards of the original "
        "game. The generator draws 170 uniform digits, and keeps them if their sum is a multiple "
        "of 10."
    )
    yield banner(words.verdict(study), study.fit.fits_generator)
    yield from map(paragraph, [*words.left_out(selection), words.agreement(study)])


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
    yield heading("The tests behind the verdict")
    yield paragraph("p is how often the generator would give a result at least this unusual.")
    yield table(["Test", "Statistic", "p", "Published", "Result"], rows)


def _fairness(study: Study, plots: _Plots) -> Iterator[str]:
    yield heading("Digits and sums")
    yield paragraph(
        "In these tables, the margin is the sampling error: how far apart two honest samples of "
        "these sizes lie, 19 times in 20. Lowest, highest and largest values also shift with "
        "the number of boards, so those get a margin only for about 500."
    )
    yield _figures(study, "digit_", "sum_mean", "sum_sd")
    counts = zip(study.sample.counts.sum(axis=0), published.DIGIT_COUNTS, strict=True)
    yield table(
        ["Count of", "These boards", "Published"],
        [TableRow(f"{d}s", [f"{a:,}", f"{b:,}"]) for d, (a, b) in enumerate(counts, 1)],
    )
    yield _gallery(plots, "digits", "sums")

    yield heading("Balance within a board")
    yield _figures(study, "board_chi2", "largest_deviation")
    mean, median, sd = published.SIMULATED_CHI2
    yield paragraph(
        "In theory the per-board χ² has mean 8, median 7.34 (the article prints 6.34) and standard "
        f"deviation 4. The articles' own simulation gave {mean}, {median} and {sd}."
    )
    yield _gallery(plots, "board-chi2", "largest-deviation", "most-and-least")

    yield heading("Against 500 generated boards")
    rows = []
    for name, (generated_mean, result) in against_generated(study.sample, study.simulated).items():
        label, places = words.FIGURES[f"{name}_mean"]
        their_mean, their_p = published.GENERATED[name]
        values = [number(generated_mean, places), p_value(result.p), str(their_mean), str(their_p)]
        rows.append(TableRow(label, values))
    yield table(["Figure", "Our 500", "KS p against these", "Their 500", "Their KS p"], rows)

    yield heading("Position")
    yield _figures(study, "row_", "column_")
    yield _gallery(plots, "rows", "columns", "cells")

    yield heading("Neighbours")
    yield _figures(study, "horizontal", "vertical", "next_digit", "lags")
    across, down = (first.size for first, _ in study.sample.neighbours.values())
    yield paragraph(
        f"These boards have {across:,} horizontal and {down:,} vertical pairs; the articles had "
        "80,000 and 76,500. The published bound of 0.5 points is tighter than 500 honest boards "
        "usually manage in all 81 shares."
    )
    yield _gallery(plots, "next-digit", "autocorrelation")


def _difficulty(study: Study, plots: _Plots) -> Iterator[str]:
    yield heading("The greedy player")
    yield paragraph(
        "It takes the move with the largest digit, then the fewest apples, then the lowest "
        "rectangle. The last rule is ours: the articles give none."
    )
    yield _figures(study, "greedy_")
    yield _gallery(plots, "greedy", "sum-and-score")

    yield heading("What foretells the score")
    yield paragraph(
        "Each metric's correlation with the greedy score. The articles add that small digits help, "
        "and that adjacent pairs that make 10 are a weak guide."
    )
    yield _figures(study, *(f"{metric}_greedy_r" for metric in words.METRICS))
    yield _gallery(plots, "digit-correlations", "metric")

    yield heading("Stars")
    yield paragraph(
        "The articles' grade boundaries are not available. Ours reproduce their 35-point gap "
        "between the end grades, so agreement here is no independent check."
    )
    yield _figures(study, "grade_gap")
    yield _gallery(plots, "grade-")


def _open_points(study: Study) -> Iterator[str]:
    both = (study.open_points, study.simulated_open_points)
    columns = ["With 95% intervals", "These boards", "Simulated"]

    yield heading("Should 8s or 9s go first?")
    yield paragraph("The articles leave this open. Here each board is played both ways.")
    nines_first = [number(sample.greedy.mean(), 1) for sample in (study.sample, study.simulated)]
    gains = [points.eights_first_gain for points in both]
    yield table(
        columns,
        [
            TableRow("Mean score, 9s first", nines_first),
            TableRow("Mean score, 8s first", [number(p.eights_first_mean, 1) for p in both]),
            TableRow("Gain from 8s first", [interval(gain, 2) for gain in gains]),
            TableRow("Better", [words.answer(gain, "8s first", "9s first") for gain in gains]),
        ],
    )

    yield heading("Does an 8 or a 9 hurt more?")
    yield paragraph(
        "The articles' correlations say 8 (−0.392 against −0.309), and their text says 9. The "
        "answer here is the change in score when one 8 becomes a 9, from a regression on all the "
        "digits' counts, which is more precise than comparing two correlations."
    )
    swaps = [points.nine_for_eight for points in both]
    yield table(
        columns,
        [
            TableRow("r of 9s less r of 8s", [interval(p.correlation_gap, 3) for p in both]),
            TableRow("Points, if an 8 becomes a 9", [interval(swap, 2) for swap in swaps]),
            TableRow("Hurts more", [words.answer(swap, "an 8", "a 9") for swap in swaps]),
        ],
    )


def _method() -> Iterator[str]:
    yield heading("Sources")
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
