"""The boards under study, as arrays with one entry a board."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from engine.board import CELLS, TARGET, Board
from engine.difficulty import STAR_BOUNDARIES
from engine.moves import legal_moves
from engine.simulation import Numbers, final_scores, greedy

Floats = NDArray[np.float64]

FEWEST_BOARDS = 10
DIGITS = np.arange(1, 10)
DIGIT_MEAN = 5
DIGIT_VARIANCE = 60 / 9
EXPECTED_COUNT = CELLS / 9
LAGS = np.arange(1, 21)  # far enough to include 17, the cell below


@dataclass(frozen=True, slots=True)
class Selection:
    """The boards fit to study, and the places (from 1) of those left out or in doubt."""

    boards: list[Board]
    partly_played: list[int]
    repeated: list[int]
    # These are studied, though the generator makes no board whose sum is not a multiple of 10.
    wrong_sums: list[int]


def select(boards: Sequence[Board]) -> Selection:
    """Every test assumes full boards, dealt independently: a repeat would count twice."""
    kept: dict[Board, None] = {}
    partly_played, repeated, wrong_sums = [], [], []
    for place, board in enumerate(boards, 1):
        if not board.is_full:
            partly_played.append(place)
        elif board in kept:
            repeated.append(place)
        else:
            kept[board] = None
            if sum(board.digits) % TARGET:
                wrong_sums.append(place)
    return Selection(list(kept), partly_played, repeated, wrong_sums)


@dataclass(frozen=True, slots=True)
class Sample:
    cells: NDArray[np.int8]  # [board, row, column]
    counts: Numbers  # [board, digit - 1]
    greedy: Numbers
    opening_moves: Numbers

    @classmethod
    def of(cls, boards: Sequence[Board]) -> Self:
        return cls(
            cells=np.array([board.cells for board in boards], dtype=np.int8),
            counts=np.array([board.digit_counts for board in boards], dtype=np.int64),
            greedy=final_scores(boards, greedy),
            opening_moves=np.array([len(legal_moves(board)) for board in boards]),
        )

    def __len__(self) -> int:
        return len(self.cells)

    def part(self, chosen: Numbers | slice) -> "Sample":
        return Sample(
            self.cells[chosen], self.counts[chosen], self.greedy[chosen], self.opening_moves[chosen]
        )

    @property
    def sums(self) -> Numbers:
        return self.counts @ DIGITS

    @property
    def stars(self) -> Numbers:
        return np.searchsorted(STAR_BOUNDARIES, self.sums, side="right")

    @property
    def chi_squares(self) -> Floats:
        """Each board's χ² against even counts. Whole numbers first, so that ties are exact."""
        squares: Numbers = (self.counts**2).sum(axis=1)
        return squares / EXPECTED_COUNT - CELLS

    @property
    def largest_deviations(self) -> Floats:
        deviations: Floats = np.abs(self.counts - EXPECTED_COUNT).max(axis=1)
        return deviations

    @property
    def neighbours(self) -> dict[str, tuple[NDArray[np.int8], NDArray[np.int8]]]:
        cells = self.cells
        return {
            "horizontal": (cells[:, :, :-1], cells[:, :, 1:]),
            "vertical": (cells[:, :-1], cells[:, 1:]),
        }

    @property
    def adjacent_tens(self) -> Numbers:
        pairs = self.neighbours.values()
        tens: Numbers = np.sum([(a + b == TARGET).sum(axis=(1, 2)) for a, b in pairs], axis=0)
        return tens

    def transitions(self, direction: str) -> Numbers:
        """How often each digit (the row) is followed by each digit (the column)."""
        first, second = self.neighbours[direction]
        return np.bincount((9 * (first - 1) + second - 1).ravel(), minlength=81).reshape(9, 9)

    def next_digit_shares(self) -> Floats:
        pairs = self.transitions("horizontal")
        shares: Floats = pairs / np.maximum(pairs.sum(axis=1, keepdims=True), 1)
        return shares

    def autocorrelations(self) -> tuple[Floats, Floats]:
        """At each of `LAGS`, reading each board row by row: r, and its standard error."""
        line = self.cells.reshape(len(self), CELLS) - self.cells.mean()
        products = np.array([np.mean(line[:, :-lag] * line[:, lag:]) for lag in LAGS])
        return products / line.var(), 1 / np.sqrt(len(self) * (CELLS - LAGS))

    def cheap_metrics(self) -> dict[str, Numbers]:
        """Ten guesses at difficulty that need no game played."""
        counts = self.counts
        return {
            "sum": self.sums,
            **{f"count_{digit}": counts[:, digit - 1] for digit in (1, 5, 8, 9)},
            "count_7_to_9": counts[:, 6:].sum(axis=1),
            "count_1_to_3": counts[:, :3].sum(axis=1),
            "nines_less_ones": counts[:, 8] - counts[:, 0],
            "adjacent_tens": self.adjacent_tens,
            "opening_moves": self.opening_moves,
        }


def correlation(first: NDArray[Any], second: NDArray[Any]) -> float:
    """Pearson's r, or NaN if either never varies."""
    x, y = first - first.mean(), second - second.mean()
    scale = math.sqrt(np.sum(x * x) * np.sum(y * y))
    return float(np.sum(x * y) / scale) if scale else math.nan
