"""Whether ten timed games find a planted blind spot, and find none where there is none.

Players see each move after a random time, and a blind spot makes one shape three times slower.
"""

import argparse
import random
from collections import Counter

from engine.spotting.blind_spots import slowest, turns_of
from engine.spotting.shapes import Shape
from testkit import eyes

GAMES, PLAYERS = 10, 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pool", type=int, default=200, help="games simulated for each cell")
    parser.add_argument("--slowness", type=float, default=3)
    parser.add_argument("--seed", default="spotting")
    options = parser.parse_args()
    dice = random.Random(options.seed)
    print(f"Each player is {GAMES} games from a pool of {options.pool}.")
    for gaze in (eyes.everywhere, eyes.near_the_last_move, eyes.from_the_top):
        for planted in (None, *Shape):
            seeds = (f"{options.seed} {gaze.__name__} {planted} {n}" for n in range(options.pool))
            pool = [turns_of(eyes.timed_game(s, gaze, planted, options.slowness)) for s in seeds]
            told: Counter[Shape | None] = Counter()
            for _ in range(PLAYERS):
                found = slowest([turn for game in dice.sample(pool, GAMES) for turn in game])
                told[found.shape if found else None] += 1
            wrong = PLAYERS - told[planted] - (told[None] if planted else 0)
            print(
                f"{gaze.__name__:20} planted {planted or 'none':9}"
                f" right {told[planted] / PLAYERS:6.1%}  told a wrong shape {wrong / PLAYERS:5.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
