"""What two articles on oshizi.com found on 500 boards of the original game.

They are "Apple Game Difficulty Analysis" and "Difficulty Analysis: Comparing with the Original
Apple Game". The boards themselves are not published.
"""

BOARDS = 500
DIGIT_COUNTS = (9479, 9381, 9373, 9422, 9371, 9562, 9512, 9319, 9581)

# By the names that `engine.study.figures` gives them.
FIGURES = {
    **{
        f"digit_{digit}_percent": 100 * count / sum(DIGIT_COUNTS)
        for digit, count in enumerate(DIGIT_COUNTS, 1)
    },
    "sum_mean": 851.3,
    "sum_sd": 34.8,
    "row_mean_min": 4.97,
    "row_mean_max": 5.04,
    "column_mean_min": 4.92,
    "column_mean_max": 5.07,
    "board_chi2_mean": 8.22,
    "board_chi2_median": 7.46,
    "board_chi2_sd": 4.17,
    "horizontal_r": 0.0007,
    "vertical_r": -0.0012,
    "greedy_min": 69,
    "greedy_max": 149,
    "greedy_mean": 113.1,
    "greedy_sd": 15.4,
    "sum_greedy_r": -0.751,
    "sum_greedy_r2": 0.564,
    "count_8_greedy_r": -0.392,
    "count_9_greedy_r": -0.309,
    "grade_gap": 35,
}
# Published only as "no more than this".
BOUNDS = {"next_digit_largest_gap": 0.5, "lags_outside_band": 0}

# By the names that `engine.study.fit` gives them: the statistic and its p.
TESTS = {
    "digits": (7.30, 0.504),
    "horizontal": (0.0007, 0.853),
    "vertical": (-0.0012, 0.730),
    "board_chi2_ks": (0.0335, 0.65),
}
# The mean, median and sd of the per-board χ² on the articles' 10,000 simulated boards.
SIMULATED_CHI2 = (7.99, 7.35, 3.94)
# The mean on their 500 generated boards, and the p of a KS test against the original's.
GENERATED = {"sum": (849.9, 0.56), "board_chi2": (8.08, 0.82)}
