"""The best score that was still within reach after each move of a game."""

from collections.abc import Sequence
from itertools import accumulate

from engine.analysis import Review
from engine.game import Game
from engine.moves import Move
from engine.solver.solving import check_seconds, solve


def review(game: Game, *, seconds: float, known: Sequence[Move] = ()) -> Review:
    """Search each position of a game, finished or not, in about `seconds` of CPU in all.

    `known` is a line from the game's start, such as par's; the review never falls below it.
    """
    check_seconds(seconds)
    positions = list(game.history())
    # Time goes where the apples are: the last positions are solved exactly at once.
    weights = [position.board.apples**3 + 1 for position in positions]
    line, found = Game.replay(game.start, known).moves, []
    for position, weight in zip(positions, weights, strict=True):
        # Each search goes on from what can still be played of the last one's line.
        rest = Game.salvage(position.board, line).moves
        best = solve(position.board, seconds=seconds * weight / sum(weights), known=rest)
        line = best.moves
        found.append(position.score + best.score)
    # A line found from a later position counts for every earlier one.
    return Review(reachable=tuple(accumulate(reversed(found), max))[::-1])
