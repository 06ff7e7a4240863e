"""What a lesson really gains in a 120-second game, from a coach with and without the clock.

python -m benchmarks.coach.timed [--games 75] [--boards fresh]

Each judge plays on from both moves of a lesson, in the time that was left, at the player's pace.
"""

import argparse
import time
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks.coach.judges import (
    APPLE_SECONDS,
    DRAG_SECONDS,
    Judge,
    Timer,
    apples_left,
    play_timed,
)
from engine import Game, generate
from engine.coach.advice import Lesson
from engine.coach.lessons import coach
from engine.coach.pace import GameClock
from engine.moves import cleared

SECONDS = 120
# A quick, a middling and a slow player take turns at the games.
SLOWNESS = (0.8, 1.2, 1.8)
PLAYOUTS = 600


class Played(NamedTuple):
    game: Game
    clock: GameClock
    slowness: float


class Judged(NamedTuple):
    """One review. Each row of `gains` is a lesson's claim, and then what each judge gained."""

    seconds: float
    gains: list[list[float]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=75, help="about 1.5 CPU-seconds each")
    parser.add_argument("--boards", default="fresh", help='the coach was tuned on "tuning"')
    options = parser.parse_args()

    games = [_played(f"{options.boards} {number}", number) for number in range(options.games)]
    coach(Game.replay(games[0].game.start, games[0].game.moves[:3]))
    for name, knows_clock in (("Without the clock", False), ("With the clock", True)):
        reviews = [_judge(played, knows_clock) for played in games]
        _report(name, reviews)
        for index in range(len(SLOWNESS)):
            some = slice(index, None, len(SLOWNESS))
            score = fmean(played.game.score for played in games[some])
            _report(f"  scoring {score:.0f}", reviews[some])


def _played(seed: str, number: int) -> Played:
    slowness = SLOWNESS[number % len(SLOWNESS)]
    game, times = play_timed(generate(seed), Judge.NEAR_SIGHTED, number, Timer(SECONDS, slowness))
    clock = GameClock(tuple(times), times[-1] if game.is_over else SECONDS, SECONDS)
    return Played(game, clock, slowness)


def _judge(played: Played, knows_clock: bool) -> Judged:
    began = time.process_time()
    lessons = coach(played.game, clock=played.clock if knows_clock else None).lessons
    seconds = time.process_time() - began
    gains = [[each.gain, *(_gain(played, each, judge) for judge in Judge)] for each in lessons]
    return Judged(seconds, gains)


def _gain(played: Played, lesson: Lesson, judge: Judge) -> float:
    game, clock, slowness = played
    if judge is Judge.FEWEST_APPLES:
        # It would take as long as the player did over the same moves.
        slowness = clock.end / (DRAG_SECONDS * len(game.moves) + APPLE_SECONDS * game.score)
    board = Game.replay(game.start, game.moves[: lesson.number - 1]).board
    worse, better = cleared(board, lesson.worse), cleared(board, lesson.better)
    seconds = clock.left_after(lesson.number)
    extra = slowness * APPLE_SECONDS * (worse.apples - better.apples)
    seed = 2 * lesson.number
    return float(
        apples_left(worse, judge, seed, PLAYOUTS, Timer(seconds, slowness)).mean()
        - apples_left(better, judge, seed + 1, PLAYOUTS, Timer(seconds - extra, slowness)).mean()
    )


def _report(name: str, reviews: Sequence[Judged]) -> None:
    rows = np.array([row for review in reviews for row in review.gains])
    if len(rows) < 2:
        print(f"{name}: too few lessons in {len(reviews)} games")
        return
    claimed, real = rows[:, 0], rows[:, 1:].mean(axis=1)
    # A game's lessons are not independent, so the error is taken over games.
    apart = [sum(fmean(row[1:]) - real.mean() for row in review.gains) for review in reviews]
    error = np.linalg.norm(apart) / len(rows)
    by_judge = ", ".join(f"{j.name.lower()} {rows[:, 1 + j].mean():.2f}" for j in Judge)
    print(
        f"{name}: {len(rows)} lessons in {len(reviews)} games,"
        f" {fmean(review.seconds for review in reviews):.2f} CPU-s a game;"
        f" claimed {claimed.mean():.2f}, real {real.mean():.2f} ± {error:.2f} ({by_judge});"
        f" {np.mean(abs(claimed - real) <= 1):.0%} within 1 of their claim,"
        f" {np.sum(real < 1)} gain under 1",
        flush=True,
    )


if __name__ == "__main__":
    main()
