"""Boards and games for the coach's tests."""

import random

from bot.features.practice import rules as practice_rules
from bot.features.replays import rules as replay_rules
from bot.features.training import lessons
from bot.play.games.moves import play_moves
from engine import COLUMNS, ROWS, Board, generate
from engine.strategies import play_one


def board_of(*rows):
    """A board that is empty but for its top left corner."""
    return Board.from_line(
        "".join(row.ljust(COLUMNS, ".") for row in rows).ljust(ROWS * COLUMNS, ".")
    )


def careless_game(number, board=None):
    """A whole game of random moves."""
    chance = random.Random(number)
    board = board or generate(f"careless {number}")
    return play_one(board, lambda _, moves: chance.choice(moves))


async def review_a_careless_game(app, who):
    """Returns its lessons."""
    view = await practice_rules.begin(app, who, seed="careless 1")
    await play_moves(app, who, careless_game(1).moves)
    subject = await replay_rules.subject_of_game(app, who, view.record.id)
    return (await lessons.review(app, who, subject)).coaching.lessons
