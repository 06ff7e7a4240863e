"""The Apple Game itself: no Discord, SQL, calendar, files or settings."""

from engine import skill
from engine.board import COLUMNS, ROWS, Board
from engine.difficulty import Rating, rate, stars
from engine.errors import (
    IllegalMoveError,
    NoApplesError,
    OffBoardError,
    UnreadableBoardError,
    WrongSumError,
)
from engine.game import Game
from engine.generator import generate
from engine.greedy import play_greedy
from engine.moves import Move, legal_moves
from engine.strategies import play_many

__all__ = [
    "COLUMNS",
    "ROWS",
    "Board",
    "Game",
    "IllegalMoveError",
    "Move",
    "NoApplesError",
    "OffBoardError",
    "Rating",
    "UnreadableBoardError",
    "WrongSumError",
    "generate",
    "legal_moves",
    "play_greedy",
    "play_many",
    "rate",
    "skill",
    "stars",
]
