"""How well skill orders simulated players, and how far others can move it.

Run with `python -m benchmarks.skill`. Exits non-zero if a goal is missed.

Attendance is uniform from 30% to 100%, and the standard deviations are 15 apples for skill, 12 for
boards and 8 for noise. No method is given the typical scores. Elo's K of 96 does better here than
the usual 32, and OpenSkill is the Plackett-Luce model, ordered by its mean.
"""

import argparse
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import combinations, groupby
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from engine.skill import Result, estimate

MOST_WRONG = 0.07
MOST_ERROR = 5
PLAYERS, DAYS, FEWEST_GAMES = 8, 14, 3
MEAN, SKILL_SPREAD, BOARD_SPREAD, NOISE = 100, 15, 12, 8
IMPROVEMENT, GAMES_BEFORE, GAMES_AFTER = 15, 30, 30
GAMES_BESIDE_ZERO, MOST_MOVED = 10, 3
RACES, EFFORT, IDLE_RACES = 12, 0.6, 400
MOST_MOVED_BY_OTHERS, MOST_GAINED = 1, 2
# Elo does better here with this than with the usual 32, or with 200.
_ELO_K = 96

Ratings = Mapping[Hashable, float]


def simulate(
    chance: random.Random, days: int, *, improver: bool = False
) -> tuple[list[float], list[Result]]:
    """A server's final true skills, and its games. The `improver` is player 0, who plays daily."""
    skills = [chance.gauss(MEAN, SKILL_SPREAD) for _ in range(PLAYERS)]
    attendance = [chance.uniform(0.3, 1) for _ in range(PLAYERS)]
    if improver:
        attendance[0] = 1
    results = []
    for day in range(days):
        if improver and day == GAMES_BEFORE:
            skills[0] += IMPROVEMENT
        ease = chance.gauss(0, BOARD_SPREAD)
        for player, skill in enumerate(skills):
            if chance.random() < attendance[player]:
                score = round(skill + ease + chance.gauss(0, NOISE))
                results.append(Result(player, day, day, max(0, min(score, 170))))
    return skills, results


def total_apples(results: Sequence[Result]) -> Ratings:
    totals: defaultdict[Hashable, float] = defaultdict(float)
    for result in results:
        totals[result.player] += result.score
    return totals


def mean_score(results: Sequence[Result]) -> Ratings:
    games = Counter(result.player for result in results)
    return {player: total / games[player] for player, total in total_apples(results).items()}


def elo(results: Sequence[Result]) -> Ratings:
    """Each board is a round robin, in which a player's stake is shared among their opponents."""
    ratings: defaultdict[Hashable, float] = defaultdict(float)
    for games in _contests(results):
        before = ratings.copy()
        for one, other in combinations(games, 2):
            expected = 1 / (1 + 10 ** ((before[other.player] - before[one.player]) / 400))
            won = 0.5 if one.score == other.score else float(one.score > other.score)
            change = _ELO_K * (won - expected) / (len(games) - 1)
            ratings[one.player] += change
            ratings[other.player] -= change
    return ratings


def open_skill(results: Sequence[Result]) -> Ratings:
    """The package's default model. Its mean orders players better than its `ordinal` does."""
    model = PlackettLuce()
    ratings = {result.player: model.rating() for result in results}
    for games in _contests(results):
        teams = [[ratings[game.player]] for game in games]
        rated = model.rate(teams, ranks=[-game.score for game in games])
        ratings.update({game.player: team[0] for game, team in zip(games, rated, strict=True)})
    return {player: rating.mu for player, rating in ratings.items()}


def skill(results: Sequence[Result]) -> Ratings:
    return {player: found.apples for player, found in estimate(results).items()}


RIVALS: dict[str, Callable[[Sequence[Result]], Ratings]] = {
    "Total apples": total_apples,
    "Elo": elo,
    "OpenSkill": open_skill,
    "Mean score": mean_score,
}


def wrong_pairs(servers: int, seed: int) -> dict[str, float]:
    """The share of pairs that each method puts in the wrong order. A tie is half wrong."""
    chance = random.Random(seed)
    wrong: defaultdict[str, list[float]] = defaultdict(list)
    for _ in range(servers):
        truth, results = simulate(chance, DAYS)
        games = Counter(result.player for result in results)
        regulars = [player for player in range(PLAYERS) if games[player] >= FEWEST_GAMES]
        regulars.sort(key=truth.__getitem__)
        for name, method in (RIVALS | {"Skill": skill}).items():
            rated = method(results)
            wrong[name] += (
                0.5 if rated[weaker] == rated[stronger] else rated[weaker] > rated[stronger]
                for weaker, stronger in combinations(regulars, 2)
            )
    return {name: fmean(pairs) for name, pairs in wrong.items()}


def error_after_improving(servers: int, seed: int) -> float:
    chance = random.Random(seed)
    errors = []
    for _ in range(servers):
        truth, results = simulate(chance, GAMES_BEFORE + GAMES_AFTER, improver=True)
        errors.append(abs(skill(results)[0] - truth[0]))
    return fmean(errors)


def moved_by_a_zero(servers: int, seed: int) -> dict[str, list[float]]:
    """How far a skill moves if one of its ten games, taken at random, is a zero."""
    chance = random.Random(seed)
    moved: defaultdict[str, list[float]] = defaultdict(list)
    for _ in range(servers):
        _, results = simulate(chance, GAMES_BESIDE_ZERO, improver=True)
        game = chance.choice([result for result in results if result.player == 0])
        rest = [result for result in results if result != game]
        with_zero = skill([*rest, game._replace(score=0)])[0]
        moved["not playing"].append(abs(with_zero - skill(rest)[0]))
        moved["playing on"].append(abs(with_zero - skill(results)[0]))
    return moved


class Scheme(NamedTuple):
    """Player 0 and the `helpers` race each other. The helpers play at a share of their level."""

    name: str
    helpers: int
    effort: float
    races: int = RACES
    own_effort: float = 1


TWO_ACCOUNTS = (
    Scheme(f"Two start {IDLE_RACES} races and never move", 1, 0, IDLE_RACES, own_effort=0),
    Scheme(f"Two race {RACES} times, one at {EFFORT:.0%}", 1, EFFORT),
    Scheme(f"Two race {RACES} times, one at 85%", 1, 0.85),
)
THREE_ACCOUNTS = (
    Scheme(f"Three race {RACES} times, two at {EFFORT:.0%}", 2, EFFORT),
    Scheme(f"Three race {RACES} times, two at 85%", 2, 0.85),
)


def moved_by(scheme: Scheme, servers: int, seed: int) -> tuple[list[float], list[float]]:
    """How far each outsider's skill moves, and what player 0 gains from the helpers' bad play."""
    chance = random.Random(seed)
    moved, gained = [], []
    for _ in range(servers):
        truth, results = simulate(chance, DAYS)
        honest, rigged = list(results), list(results)
        for board in range(DAYS, DAYS + scheme.races):
            ease = chance.gauss(0, BOARD_SPREAD)
            for player in range(scheme.helpers + 1):
                score = truth[player] + ease + chance.gauss(0, NOISE)
                effort = scheme.effort if player else scheme.own_effort
                rigged.append(Result(player, board, DAYS, score * effort))
                honest.append(Result(player, board, DAYS, score) if player else rigged[-1])
        before, after = skill(results), skill(rigged)
        outsiders = before.keys() - range(scheme.helpers + 1)
        moved += [abs(after[player] - before[player]) for player in outsiders]
        gained.append(after[0] - skill(honest)[0])
    return moved, gained


def report_schemes(servers: int, seed: int) -> bool:
    """Whether two accounts stay within the goal in every server."""
    print(f"Apples moved on purpose, over {servers} servers (mean, most)")
    met = True
    for scheme in (*TWO_ACCOUNTS, *THREE_ACCOUNTS):
        moved, gained = moved_by(scheme, servers, seed)
        print(
            f"{scheme.name:38}outsiders {fmean(moved):.1f}, {max(moved):.1f}; "
            f"the one helped {fmean(gained):.1f}, {max(gained):.1f}"
        )
        if scheme in TWO_ACCOUNTS:
            met &= max(moved) <= MOST_MOVED_BY_OTHERS and max(gained) <= MOST_GAINED
    return met


def _contests(results: Sequence[Result]) -> Iterator[list[Result]]:
    boards = (list(games) for _, games in groupby(results, lambda result: result.board))
    return (games for games in boards if len(games) > 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.servers < 1:
        parser.error("there must be at least 1 server")

    wrong = wrong_pairs(options.servers, options.seed)
    print(f"Pairs in the wrong order, over {options.servers} servers")
    for name, share in wrong.items():
        print(f"{name:14}{share:7.1%}")
    error = error_after_improving(options.servers, options.seed)
    print(f"Mean error {GAMES_AFTER} games after improving by {IMPROVEMENT}: {error:.1f} apples")
    for instead, moves in moved_by_a_zero(options.servers, options.seed).items():
        print(
            f"A zero among ten games, against {instead}: {fmean(moves):.1f} apples on average, "
            f"over {MOST_MOVED} in {fmean(move > MOST_MOVED for move in moves):.1%} of servers, "
            f"{max(moves):.1f} at most"
        )
    is_safe = report_schemes(options.servers, options.seed)
    is_best = all(wrong["Skill"] < wrong[rival] for rival in RIVALS)
    met = wrong["Skill"] <= MOST_WRONG and is_best and error < MOST_ERROR and is_safe
    print(
        f"Goal (at most {MOST_WRONG:.0%}, the fewest, an error under {MOST_ERROR}; two accounts "
        f"move others by {MOST_MOVED_BY_OTHERS} and gain {MOST_GAINED} at most): "
        f"{'met' if met else 'MISSED'}"
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
