"""A simulated rival: part of a good line, in the order and at the pace of a person."""

import random
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.board import TARGET, Board
from engine.game import Game
from engine.moves import Move

# Counted in steps and not in seconds, so that a pacer is as strong on a slow machine.
_SEARCH_ITERATIONS = 100_000
# What that search scores on an average board: `python -m benchmarks.pacers scores` prints it.
_MEAN_OF_SEARCH = 145.6
STRONGEST = 140
# How much its score varies from board to board beyond their difficulty, as a share.
_FORM = 0.015
# The spread of the logarithm of the time that a move takes.
_UNEVENNESS = 0.5
_CHANCE_OF_A_STALL, _STALL = 0.06, 3


class TimedMove(NamedTuple):
    move: Move
    # When it is played, as a share of the game's time.
    share: float
    # The score after it.
    score: int


Line = tuple[TimedMove, ...]


def plan(board: Board, target: int) -> Line:
    """The game of a pacer that scores `target` on an average board. This loads numba."""
    return play(board, search(board), target)


def search(board: Board) -> Sequence[Move]:
    from engine import solver

    return solver.solve(board, iterations=_SEARCH_ITERATIONS).moves


def play(board: Board, good_line: Sequence[Move], target: int) -> Line:
    """A pacer takes the same share of every good line, and so scores more on an easy board."""
    chance = random.Random(f"{target}:{board.line}")
    steps = pairwise(Game.replay(board, good_line).history())
    waiting = {after.moves[-1]: after.score - before.score for before, after in steps}
    goal = sum(waiting.values()) * target / _MEAN_OF_SEARCH * chance.gauss(1, _FORM)
    game, efforts, scores = Game.replay(board), [], []
    while waiting:
        last = game.moves[-1] if game.moves else good_line[0]
        # A move is ready once its rectangle holds no apple that belongs to another.
        effort, move = min(
            (_effort(last, move, apples) * chance.lognormvariate(0, _UNEVENNESS), move)
            for move, apples in waiting.items()
            if game.board.cells[move.area].sum() == TARGET
        )
        if game.score + waiting.pop(move) / 2 > goal:
            break
        game = game.play(move)
        stall = _STALL if chance.random() < _CHANCE_OF_A_STALL else 1
        # Moves are harder to see as the board empties.
        efforts.append(effort * stall * (1 + game.score / board.apples))
        scores.append(game.score)
    # The first move waits for a look at the board, and time runs out in the search for another.
    pause = sum(efforts) / max(len(efforts), 1)
    whole = sum(efforts) + 1.5 * pause
    shares = [round((pause + spent) / whole, 5) for spent in accumulate(efforts)]
    return tuple(map(TimedMove, game.moves, shares, scores))


def score_at(line: Line, share: float) -> int:
    return max((each.score for each in line if each.share <= share), default=0)


def _effort(last: Move, move: Move, apples: int) -> float:
    """A small box of few apples, near the last, is the quickest to find."""
    distance = abs(move.r1 - last.r1) + abs(move.c1 - last.c1)
    span = move.r2 - move.r1 + move.c2 - move.c1
    return apples + span / 2 + distance / 3
