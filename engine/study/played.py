"""How well a board's grades foretold the scores that people made on it.

A score is taken as its margin over that player's own mean, so that a board does not look easy
because strong players came that day.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from engine.board import Board
from engine.difficulty import MOST_STARS, stars, typical_grade, typical_score
from engine.study.open_points import Estimate, correlation_estimate
from engine.study.sample import FEWEST_BOARDS

# A mean of fewer people's games would come close to showing one person's.
FEWEST_PLAYERS = 3


class PlayedGame(NamedTuple):
    player: Hashable
    board: Board
    score: int


class GradeMean(NamedTuple):
    """`margin` is in apples above the players' own means, and NaN if too few played."""

    boards: int
    margin: float


@dataclass(frozen=True, slots=True)
class Forecast:
    """`r` is each grade's correlation, over the boards, with the mean margin on a board."""

    r: Estimate
    by_grade: list[GradeMean]


@dataclass(frozen=True, slots=True)
class PlayedStudy:
    games: int
    players: int
    boards: int
    stars: Forecast
    plays_like: Forecast


def study_played(games: Sequence[PlayedGame]) -> PlayedStudy | None:
    """None if there are too few boards or players. A player with one game has no margin."""
    by_player: dict[Hashable, list[PlayedGame]] = defaultdict(list)
    for game in games:
        by_player[game.player].append(game)
    regulars = {player: own for player, own in by_player.items() if len(own) > 1}
    margins: dict[Board, dict[Hashable, float]] = defaultdict(dict)
    for player, own in regulars.items():
        mean = fmean(game.score for game in own)
        for game in own:
            margins[game.board][player] = game.score - mean
    if len(margins) < FEWEST_BOARDS or len(regulars) < FEWEST_PLAYERS:
        return None
    results = list(margins.values())
    return PlayedStudy(
        games=sum(map(len, results)),
        players=len(regulars),
        boards=len(margins),
        stars=_forecast([stars(board.total) for board in margins], results),
        plays_like=_forecast([typical_grade(typical_score(board)) for board in margins], results),
    )


def _forecast(grades: list[int], margins: list[dict[Hashable, float]]) -> Forecast:
    by_grade = []
    for grade in range(MOST_STARS + 1):
        boards = [each for of, each in zip(grades, margins, strict=True) if of == grade]
        enough = len({player for each in boards for player in each}) >= FEWEST_PLAYERS
        mean = fmean(fmean(each.values()) for each in boards) if enough else math.nan
        by_grade.append(GradeMean(len(boards), mean))
    means = [fmean(each.values()) for each in margins]
    return Forecast(correlation_estimate(grades, means), by_grade)
