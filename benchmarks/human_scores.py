"""How well the typical score and the sum foretell what people scored against the clock.

python -m benchmarks.human_scores FILE

FILE is tab-separated, with the columns `group`, `score` and `board` (170 digits).

The manual's games are in the `human_play` folder of https://github.com/thomaskim1130/AppleGameRL,
at commit 06cc13c. They were played on a clone, so few of the sums are multiples of 10.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy import stats

from bot.lab.report.words import interval
from engine import Board
from engine.difficulty import typical_score
from engine.study.open_points import Estimate, correlation_estimate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    groups = defaultdict(list)
    with parser.parse_args().file.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            board = Board.from_line(row["board"])
            groups[row["group"]].append((int(row["score"]), typical_score(board), board.total))

    for name, games in groups.items():
        scores, typical, totals = np.array(games).T
        gaps = typical - scores
        margin = stats.t.ppf(0.975, len(gaps) - 1) * gaps.std(ddof=1) / np.sqrt(len(gaps))
        gap = Estimate(gaps.mean(), gaps.mean() - margin, gaps.mean() + margin)
        print(f"Group {name}: {len(games)} games, with a mean score of {scores.mean():.1f}")
        print(f"  r with the typical score  {interval(correlation_estimate(typical, scores), 2)}")
        print(f"  r with the sum            {interval(correlation_estimate(totals, scores), 2)}")
        print(f"  typical less their score  {interval(gap, 1)}")


if __name__ == "__main__":
    main()
