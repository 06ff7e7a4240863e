"""Finding the moves of a game that cost the most.

A line found from a later position counts for every earlier one, so `reachable` never rises. The
score before a mistake belongs to a real line, but the score after it is only the best found. So a
loss is reported only if that position had a longer search, or was solved exactly.
"""

import itertools
import time
from collections.abc import Sequence

from engine.analysis import Mistake, Review
from engine.game import Game
from engine.moves import Move
from engine.solver.bound import upper_bound
from engine.solver.budget import Budget, check_seconds
from engine.solver.search import search
from engine.solver.solving import floor_for, load_kernels

MOST_MISTAKES = 3

# Shares of the time: for a first look at every position, and for each longer search.
_SURVEY_SHARE = 0.4
_CONFIRMING_SHARE = 0.06


def review(game: Game, *, seconds: float, known: Sequence[Move] = ()) -> Review:
    """Search each position of a game, finished or not, in about `seconds` of CPU in all.

    `known` is a line from the game's start, such as par's; the review never falls below it.
    """
    check_seconds(seconds)
    load_kernels()
    deadline = time.thread_time() + seconds
    study = _Study(game)
    study.offer(0, floor_for(game.start, known))

    # Time goes where the apples are: the last positions are solved exactly at once.
    weights = [position.board.apples**3 + 1 for position in study.positions]
    for index, weight in enumerate(weights):
        study.search(index, seconds * _SURVEY_SHARE * weight / sum(weights))

    # A loss is false if the search after the move fell short, so that is the one to repeat.
    confirmations = [0] * len(study.positions)
    longer = seconds * _CONFIRMING_SHARE
    while time.thread_time() + longer / 2 < deadline:
        doubtful = [index for index in study.losses()[:MOST_MISTAKES] if not study.proved[index]]
        if not doubtful:
            break
        index = min(doubtful, key=lambda index: confirmations[index] / weights[index])
        study.search(index, longer)
        confirmations[index] += 1

    confirmed = [index for index in study.losses() if confirmations[index] or study.proved[index]]
    return Review(
        reachable=tuple(map(study.reachable, range(len(study.positions)))),
        mistakes=tuple(map(study.mistake, confirmed[:MOST_MISTAKES])),
        best_line=study.best[0].moves,
    )


class _Study:
    """The best line known from each position of a game. Position n follows move n."""

    def __init__(self, game: Game) -> None:
        self.moves = game.moves
        self.positions = list(game.history())
        self.best = [
            Game(position.board, game.moves[index:], game.board)
            for index, position in enumerate(self.positions)
        ]
        self.proved = [False] * len(self.positions)
        self._seeds = itertools.count()

    def reachable(self, index: int) -> int:
        return self.positions[index].score + self.best[index].score

    def losses(self) -> list[int]:
        """The numbers of the moves that lose something, the costliest first."""
        numbers = filter(self._loss, range(1, len(self.positions)))
        return sorted(numbers, key=self._loss, reverse=True)

    def mistake(self, number: int) -> Mistake:
        played = self.moves[number - 1]
        better = _alternative(self.best[number - 1], played)
        return Mistake(number, played, better, self._loss(number))

    def search(self, index: int, seconds: float) -> None:
        if self.proved[index]:
            return
        best = self.best[index]
        budget = Budget(seconds)
        found, self.proved[index] = search(best, budget, next(self._seeds), upper_bound(best.start))
        self.offer(index, found)

    def offer(self, index: int, line: Game) -> None:
        """Keep a line from a position, and let it count before and after that position."""
        if line.score <= self.best[index].score:
            return
        self.best[index] = line
        for earlier in range(index - 1, -1, -1):
            if self.reachable(earlier) >= self.reachable(index):
                break
            moves = self.moves[earlier:index] + line.moves
            self.best[earlier] = Game(self.positions[earlier].board, moves, line.board)
        if index < len(self.moves):
            self.offer(index + 1, Game.salvage(self.positions[index + 1].board, line.moves))

    def _loss(self, number: int) -> int:
        return self.reachable(number - 1) - self.reachable(number)


def _alternative(line: Game, played: Move) -> Move:
    """Of the line's moves that could come first, the nearest to the one that was played."""

    def distance(move: Move) -> int:
        return sum(abs(a - b) for a, b in zip(move, played, strict=True))

    # A rectangle that makes ten both now and in its turn holds the same apples both times.
    return min(
        (move for move in line.moves if line.start.cells[move.area].sum() == 10), key=distance
    )
