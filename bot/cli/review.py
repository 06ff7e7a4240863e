"""`applegame review`: the coach's lessons for a game. Its output is never translated."""

import argparse
import json

from bot.cli.errors import CommandError
from bot.cli.files import label, load_boards
from bot.features.coach import lesson_text
from bot.i18n import plain_text
from engine import Board, Game, IllegalMoveError
from engine.coach.advice import Coaching
from engine.errors import UnreadableMovesError
from engine.notation import move_name, read_moves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="the board that the game began on, or - for standard input"
    )
    parser.add_argument(
        "--moves",
        metavar="TEXT",
        required=True,
        help='the moves in order, as in "b1c1 g3h3" or "1 2 1 3, 3 7 3 8"',
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: argparse.Namespace) -> None:
    boards = load_boards(options.file)
    if len(boards) > 1:
        raise CommandError(
            f"a review is of one board, and {label(options.file)} holds {len(boards)}"
        )
    game = _replayed(boards[0], options.moves)
    # numba takes a second to load, which bad input need not wait for.
    from engine.coach.lessons import coach

    coaching = coach(game)
    print(_as_json(game, coaching) if options.json else _as_text(game, coaching))


def _replayed(board: Board, text: str) -> Game:
    try:
        moves = read_moves(text)
    except UnreadableMovesError as error:
        raise CommandError(f"--moves: {error}") from error
    game = Game.replay(board)
    for number, move in enumerate(moves, 1):
        try:
            game = game.play(move)
        except IllegalMoveError as error:
            raise CommandError(f"move {number}, {move_name(move)}: {error}") from error
    return game


def _as_json(game: Game, coaching: Coaching) -> str:
    found = [
        {
            "number": lesson.number,
            "played": lesson.worse,
            "better": lesson.better,
            "gain": round(lesson.gain, 1),
        }
        for lesson in coaching.lessons
    ]
    return json.dumps({"score": game.score, "lessons": found})


def _as_text(game: Game, coaching: Coaching) -> str:
    boards = [position.board for position in game.history()]
    with plain_text():
        parts = [
            f"Move {lesson.number}\n{lesson_text.mistake(boards[lesson.number - 1], lesson)}"
            for lesson in coaching.lessons
        ] or [str(lesson_text.NO_MISTAKE)]
        if good := coaching.good_move:
            praise = lesson_text.good_move(boards[good.number - 1], good)
            parts.append(f"Move {good.number}, a good move\n{praise}")
    return "\n\n".join([f"Score: {game.score}", *parts])
