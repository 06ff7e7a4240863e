"""Simulated players of timed games, who may be slow to see one shape of move."""

import math
import random
from collections.abc import Callable

from bot.core.app import App
from bot.features.practice import rules as practice_rules
from bot.play.games.moves import finish_game, play_moves
from bot.play.players.model import Player
from engine import Game, Move, generate, legal_moves
from engine.spotting.shapes import Shape, shape_of

SECONDS = 120
_SECONDS_TO_DRAG, _SECONDS_TO_SEE = 0.9, 14

# How readily a move is seen, from the last move and that one.
Gaze = Callable[[Move, Move], float]


def everywhere(last: Move, move: Move) -> float:
    return 1


def near_the_last_move(last: Move, move: Move) -> float:
    apart = math.hypot(last.r1 + last.r2 - move.r1 - move.r2, last.c1 + last.c2 - move.c1 - move.c2)
    return 4 * math.exp(-apart / 8)


def from_the_top(last: Move, move: Move) -> float:
    return 3 * 0.8 ** ((move.r1 + move.r2) / 2)


def timed_game(
    seed: str, gaze: Gaze = everywhere, blind_to: Shape | None = None, slowness: float = 3
) -> Game:
    """Each move in view takes a random time to be seen, and the first that is seen is played."""
    dice, game = random.Random(seed), Game.replay(generate(seed), ())
    last, clock = Move(5, 9, 5, 9), 0.0
    while moves := legal_moves(game.board):
        rates = [
            gaze(last, move) / (slowness if shape_of(game.board, move) is blind_to else 1)
            for move in moves
        ]
        clock += _SECONDS_TO_DRAG + dice.expovariate(sum(rates) / _SECONDS_TO_SEE)
        if clock > SECONDS:
            break
        (last,) = dice.choices(moves, rates)
        game = game.play(last)
    return game


async def play_blind(app: App, who: Player, shape: Shape, games: int) -> None:
    """Timed practice by a player who hardly ever sees this shape."""
    for number in range(games):
        view = await practice_rules.begin(app, who, seed=f"eye {number}", timed=True)
        await play_moves(app, who, timed_game(f"eye {number}", blind_to=shape, slowness=20).moves)
        await finish_game(app, who, view.record.id)
