"""What a lesson really gains, beside the solver's review of the same games.

python -m benchmarks.coach.lessons [--games 40] [--solver-games 12] [--boards fresh]

The first judge plays the games, on boards that the coach was not tuned on. Each judge then plays on
from both moves of every lesson.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.coach.judges import Judge, apples_left, play
from engine import Game, Move, generate
from engine.coach.lessons import coach
from engine.solver import review, solve

# The number of a move, the move that is said to be better, and the gain that is claimed.
Claim = tuple[int, Move, float]
PLAYOUTS = 1500


class Judged(NamedTuple):
    """One game's review: its CPU time, each lesson's claim, and what each judge gained by it."""

    seconds: float
    claimed: list[float]
    gains: list[list[float]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--solver-games", type=int, default=12, help="8 CPU-seconds each")
    parser.add_argument("--boards", default="fresh", help='the coach was tuned on "tuning"')
    options = parser.parse_args()

    games = [
        play(generate(f"{options.boards} {number}"), Judge.NEAR_SIGHTED, number)
        for number in range(options.games)
    ]
    print(f"{len(games)} games, scoring {fmean(game.score for game in games):.1f} on average")
    coach(Game.replay(games[0].start, games[0].moves[:3]))
    coached = [_judge(_coach, game) for game in games]
    _report("Coach", coached)
    if shared := games[: options.solver_games]:
        _report("Coach", coached[: len(shared)])
        solve(generate("warm-up"), iterations=1)
        _report("Solver's review", [_judge(_solver, game) for game in shared])


def _coach(game: Game) -> list[Claim]:
    return [(each.number, each.better, each.gain) for each in coach(game).lessons]


def _solver(game: Game) -> list[Claim]:
    return [(each.number, each.better, each.loss) for each in review(game, seconds=8).mistakes]


def _judge(method: Callable[[Game], list[Claim]], game: Game) -> Judged:
    began = time.process_time()
    claims = method(game)
    seconds = time.process_time() - began
    gains = [[_gain(game, claim, judge) for judge in Judge] for claim in claims]
    return Judged(seconds, [gain for _, _, gain in claims], gains)


def _report(name: str, games: Sequence[Judged]) -> None:
    seconds = [game.seconds for game in games]
    claimed = [claim for game in games for claim in game.claimed]
    judged = [gains for game in games for gains in game.gains]
    real = [fmean(gains) for gains in judged]
    by_judge = ", ".join(f"{j.name.lower()} {fmean(g[j] for g in judged):.2f}" for j in Judge)
    print(
        f"{name}, {len(games)} games: {fmean(seconds):.2f} CPU-s a game"
        f" (at most {max(seconds):.2f}), {len(real) / len(games):.2f} lessons a game\n"
        f"  claimed {fmean(claimed):.2f}, real {fmean(real):.2f}"
        f" ± {stdev(real) / len(real) ** 0.5:.2f} ({by_judge})\n"
        f"  {sum(gain <= 0 for gain in real)} of {len(real)} gain nothing,"
        f" and {sum(gain < 0.5 for gain in real)} under half an apple",
        flush=True,
    )


def _gain(game: Game, claim: Claim, judge: Judge) -> float:
    number, better, _ = claim
    before = Game.replay(game.start, game.moves[: number - 1])
    played, advised = (
        apples_left(before.play(move).board, judge, seed, PLAYOUTS).mean()
        for seed, move in enumerate((game.moves[number - 1], better), 2 * number)
    )
    return float(played - advised)


if __name__ == "__main__":
    main()
