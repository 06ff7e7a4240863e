"""A player with sharp eyes and no plan: the yardstick for a board."""

from functools import partial

from engine.board import COLUMNS, Board
from engine.game import Game
from engine.moves import Move
from engine.strategies import play_one


def play_greedy(board: Board) -> Game:
    """Take the largest digit, then the fewest apples, then the lowest rectangle, to the end."""
    return play_one(board, lambda position, moves: min(moves, key=partial(greed, position)))


def greed(board: Board, move: Move) -> int:
    """Lowest for the largest digit, and then for the fewest apples. The move must be tight."""
    starts = range((move.r1 - 1) * COLUMNS, move.r2 * COLUMNS, COLUMNS)
    inside = b"".join(board.digits[start + move.c1 - 1 : start + move.c2] for start in starts)
    return (9 - max(inside)) * 16 + len(inside) - inside.count(0)
