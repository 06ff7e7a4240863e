"""Random numbers for compiled code: a linear congruential generator, with Knuth's constants."""

import random

import numpy as np
from numpy.typing import NDArray

from engine.solver.jit import inlined

Dice = NDArray[np.uint64]


def new_dice(seed: int) -> Dice:
    # As text, since `Random` would treat a negative number as its opposite.
    return np.array([random.Random(str(seed)).getrandbits(64)], dtype=np.uint64)


@inlined
def below(dice: Dice, limit: int) -> int:
    """A whole number from 0 up to `limit`, which must be under 2**31."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(dice[0] >> np.uint64(32)) * limit >> 32)


@inlined
def happens(dice: Dice, probability: float) -> bool:
    return below(dice, 1 << 30) < probability * (1 << 30)
