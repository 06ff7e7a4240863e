"""Skill, in apples: what a player should score on an average board.

A score is the player's skill, plus the board's ease, plus noise. `estimate` judges each board's
ease from the *other* players, takes it off the score, and averages what is left, recent games
most. docs/skill.md explains the method. Whatever results it is given:

- A skill is from 0 to 170.
- A lower score never gives its own player a higher skill.
- A board that only one or two played has no effect on anybody else, and neither's score on it has
  any on the other.

The names in `__all__` are public and keep working in later releases.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

__all__ = ["Result", "Skill", "estimate"]

HALF_LIFE_DAYS = 10
PROVISIONAL_BELOW = 5
# From a player's game of this number on, each moves their skill by `LARGEST_STEP` apples at most.
# So the best and the worst score that could be made in it leave skills only 3 apples apart.
SETTLING_GAMES = 10
LARGEST_STEP = 1.5
AVERAGE_TYPICAL = 109

_MOST_APPLES = 170
# The standard deviation, in apples, of one player's scores on equal boards.
_NOISE = 8
# Against the clock, people get about this share of what an easier board offers.
_TIMED_SHARE = 0.5
# A player has a say in a board's ease only with this many games to show their level.
_GAMES_TO_VOTE = 3
# A score under either of these was hardly played, and says nothing about its board.
_IDLE_APPLES = 15
_IDLE_SHARE_OF_USUAL = 0.55
# A score whose board's ease is unknown varies about twice as much as one whose board's is known.
_UNJUDGED_WEIGHT = 0.5
# Until a player's own games show how much they vary, `_NOISE` stands in for this many of them.
_ASSUMED_GAMES = 3
# Among nine or ten scores, one that is more apples out than this pulls no harder.
_HUBER_LIMIT = 9
_BISECTIONS = 40

_Floats = NDArray[np.float64]


class Result(NamedTuple):
    """One game. `player` and `board` are any ids, and `day` counts days from any start.

    `typical` is the board's `Rating.typical`, which helps most where few others played it.
    A `timed` game had the original's 120 seconds.
    """

    player: Hashable
    board: Hashable
    day: int
    score: float
    typical: float | None = None
    timed: bool = False


@dataclass(frozen=True, slots=True)
class Skill:
    apples: float
    # One standard error, in apples.
    uncertainty: float
    games: int
    # Each game's board and the skill after it, oldest first.
    history: tuple[tuple[Hashable, float], ...] = ()
    # For each of those, the skill before it plus the board's ease. The first has None.
    expected: tuple[float | None, ...] = ()

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_BELOW


def estimate(results: Iterable[Result]) -> dict[Any, Skill]:
    """Each player's skill. A day's games are taken in the order of their boards' ids.

    The work grows in step with the number of results, so there is no need to leave any out.
    """
    played: defaultdict[Hashable, list[Result]] = defaultdict(list)
    crowds: defaultdict[Hashable, set[Hashable]] = defaultdict(set)
    typical_ease: defaultdict[Hashable, float] = defaultdict(float)
    for result in results:
        if not all(map(math.isfinite, (result.day, result.score, result.typical or 0))):
            raise ValueError(f"a day, score or typical score is not a finite number: {result}")
        played[result.player].append(result)
        crowds[result.board].add(result.player)
        if result.typical is not None:
            typical_ease[result.board] = ease_of(result.typical, timed=result.timed)
    if not played:
        return {}

    votes: defaultdict[Hashable, dict[Hashable, float]] = defaultdict(dict)
    for player, games in played.items():
        # Ids may be of mixed types. This puts whole numbers in their usual order.
        games.sort(key=lambda game: (game.day, len(repr(game.board)), repr(game.board)))
        for board, vote in _votes(games, crowds, typical_ease).items():
            votes[board][player] = vote
    polls = {board: _Poll(typical_ease[board], votes[board]) for board in crowds}

    judged = [[polls[game.board].without(game.player) for game in own] for own in played.values()]
    scores = [
        np.clip(
            [game.score - ease.apples for game, ease in zip(*own, strict=True)], 0, _MOST_APPLES
        )
        for own in zip(played.values(), judged, strict=True)
    ]
    days = [np.array([game.day for game in games], float) for games in played.values()]
    return {
        player: _skill(games, eases, own_scores, early)
        for (player, games), eases, own_scores, early in zip(
            played.items(), judged, scores, _early_skills(scores, days), strict=True
        )
    }


def ease_of(typical: float | None, *, timed: bool) -> float:
    """How many more apples a board gives than an average one, going by its typical score."""
    if typical is None:
        return 0
    return (typical - AVERAGE_TYPICAL) * (_TIMED_SHARE if timed else 1)


def _votes(
    games: Sequence[Result],
    crowds: Mapping[Hashable, set[Hashable]],
    typical_ease: Mapping[Hashable, float],
) -> dict[Hashable, float]:
    """How easy one player found each board: their score on it, less their own level.

    A few accounts could lower that level in private, and so make every other board look easy. So
    a board that under three played is left out, and a day of many games weighs no more than a day
    of one.
    """
    games = [game for game in games if len(crowds[game.board]) > 2]
    if not games:
        return {}
    usual = sorted(game.score for game in games)[len(games) * 3 // 4]
    least = max(_IDLE_APPLES, _IDLE_SHARE_OF_USUAL * usual)
    games = [game for game in games if game.score >= least]
    if len(games) < _GAMES_TO_VOTE:
        return {}
    games_on = Counter(game.day for game in games)
    level = fmean(
        [game.score - typical_ease[game.board] for game in games],
        weights=[1 / games_on[game.day] for game in games],
    )
    return {game.board: game.score - level for game in games}


class _Ease(NamedTuple):
    """How many more apples a board gives than an average one, and how much a game on it weighs."""

    apples: float
    weight: float


class _Poll:
    """The votes on one board's ease. Its typical score has one too."""

    def __init__(self, typical_ease: float, votes: Mapping[Hashable, float]) -> None:
        self._typical_ease = typical_ease
        self._votes = votes
        self._in_order = sorted([typical_ease, *votes.values()])
        self._total = math.fsum(self._in_order)

    def without(self, player: Hashable) -> _Ease:
        """The mean of the others' votes but for the lowest and the highest, so none decides it."""
        in_order, own = self._in_order, self._votes.get(player)
        count = len(in_order) - (own is not None) - 2
        if count < 1:
            return _Ease(self._typical_ease, _UNJUDGED_WEIGHT)
        lowest = in_order[1] if own == in_order[0] else in_order[0]
        highest = in_order[-2] if own == in_order[-1] else in_order[-1]
        return _Ease((self._total - (own or 0) - lowest - highest) / count, 1)


def _early_skills(scores: Sequence[_Floats], days: Sequence[_Floats]) -> _Floats:
    """Each player's skill after each of their first games, as `[player, game]`.

    It is a Huber mean: every far score pulls equally hard, however far or recent it is. The fewer
    games there are, the further out a score must be to count as far. A gap between games counts as
    one day at most, or the first game after a break would outweigh all the rest.
    """
    first, weights = np.zeros((2, len(scores), SETTLING_GAMES))
    for player, (own_scores, own_days) in enumerate(zip(scores, days, strict=True)):
        count = min(len(own_scores), SETTLING_GAMES)
        gaps = np.minimum(np.diff(own_days[:count], prepend=own_days[0]), 1)
        first[player, :count] = own_scores[:count]
        weights[player, :count] = 2 ** (gaps.cumsum() / HALF_LIFE_DAYS)

    games = np.arange(1, SETTLING_GAMES + 1)[:, None]
    so_far = weights[:, None, :] * np.tri(SETTLING_GAMES)
    so_far *= games / so_far.sum(axis=2, keepdims=True)
    limit = _HUBER_LIMIT * np.maximum(1, (SETTLING_GAMES - 1) / games)
    low, high = np.minimum.accumulate(first, axis=1), np.maximum.accumulate(first, axis=1)
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        pulls = so_far * (first[:, None, :] - middle[:, :, None]) / limit
        is_too_low = pulls.clip(-1, 1).sum(axis=2) > 0
        low, high = np.where(is_too_low, middle, low), np.where(is_too_low, high, middle)
    skills: _Floats = (low + high) / 2
    return skills


def _skill(
    games: Sequence[Result], eases: Sequence[_Ease], scores: _Floats, early: _Floats
) -> Skill:
    """After the `early` skills, a moving average whose steps are limited."""
    path: list[float] = []
    weight, day = 0.0, games[0].day
    for number, (game, ease, score) in enumerate(
        zip(games, eases, scores.tolist(), strict=True), 1
    ):
        weight, day = weight * 0.5 ** ((game.day - day) / HALF_LIFE_DAYS) + ease.weight, game.day
        before = path[-1] if path else score
        if number <= SETTLING_GAMES:
            after = float(early[number - 1])
        else:
            after = before + (score - before) * ease.weight / weight
        if number >= SETTLING_GAMES:
            after = max(before - LARGEST_STEP, min(after, before + LARGEST_STEP))
        path.append(after)

    expected = [
        max(0.0, min(before + ease.apples, _MOST_APPLES))
        for before, ease in zip(path[:-1], eases[1:], strict=True)
    ]
    return Skill(
        apples=path[-1],
        uncertainty=_uncertainty(games, scores - path[-1]),
        games=len(games),
        history=tuple(zip((game.board for game in games), path, strict=True)),
        expected=(None, *expected),
    )


def _uncertainty(games: Sequence[Result], misses: _Floats) -> float:
    weights = 0.5 ** ((games[-1].day - np.array([game.day for game in games])) / HALF_LIFE_DAYS)
    weight = weights.sum()
    # Limited, so that one abandoned game does not make a steady player look erratic.
    misses = np.minimum(np.abs(misses), 3 * _NOISE)
    variance = (weights @ misses**2 + _ASSUMED_GAMES * _NOISE**2) / (weight - 1 + _ASSUMED_GAMES)
    # After a long break the newest game has all the weight, but the older ones still hold it back.
    effective_games = max(weight**2 / (weights @ weights), min(len(games), SETTLING_GAMES) / 2)
    return math.sqrt(variance / effective_games)
