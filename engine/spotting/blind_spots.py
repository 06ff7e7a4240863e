"""The shape that a player leaves in view longest.

Each turn is a race between the moves in view, which the one that is played wins. Comparing only
within a turn allows for how often each shape was there, and for the player's pace at the time.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine.game import Game
from engine.simulation import moves_of_each
from engine.spotting.shapes import Shape, shape_of

LEAST_GAMES = 3
# Where a player happens to look favours some shapes a little. So a blind spot must be this many
# times slower than the other shapes, by this many standard errors.
_LEAST_SLOWNESS, _STANDARD_ERRORS = 1.25, 1.5


class Turn(NamedTuple):
    played: Shape
    in_view: Counter[Shape]


class BlindSpot(NamedTuple):
    shape: Shape
    # How many times as long as other moves one of this shape waits to be played.
    slowness: float


def turns_of(game: Game) -> list[Turn]:
    boards = [position.board for position in game.history()][:-1]
    return [
        Turn(shape_of(board, played), Counter(shape_of(board, move) for move in moves))
        for board, played, moves in zip(boards, game.moves, moves_of_each(boards), strict=True)
    ]


def blind_spot(games: Iterable[Game]) -> BlindSpot | None:
    return slowest([turn for game in games for turn in turns_of(game)])


def slowest(turns: Sequence[Turn]) -> BlindSpot | None:
    """None unless some shape is clearly slower than the rest."""
    found = (_if_slow(shape, turns) for shape in Shape)
    return max(filter(None, found), key=lambda spot: spot.slowness, default=None)


def _if_slow(shape: Shape, turns: Sequence[Turn]) -> BlindSpot | None:
    share = np.array([turn.in_view[shape] / turn.in_view.total() for turn in turns])
    played = np.array([turn.played is shape for turn in turns], dtype=bool)
    # How often a player who was only just slow enough would have played this shape.
    chance = share / (share + _LEAST_SLOWNESS * (1 - share))
    error = np.sqrt((chance * (1 - chance)).sum())
    if not error or played.sum() >= chance.sum() - _STANDARD_ERRORS * error:
        return None
    # Mantel and Haenszel's ratio. The half keeps it finite for a shape that was never played.
    return BlindSpot(shape, float(share[~played].sum() / ((1 - share[played]).sum() + 0.5)))
