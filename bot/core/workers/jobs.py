"""What a worker can be asked to do.

The main process imports this module only to name a job, so the solver is imported inside each:
numba would double the bot's memory.
"""

from PIL import Image

from engine import Board, Game, Move
from engine.analysis import Solution
from engine.boardtext import read_boards
from engine.coach.advice import Choice, Coaching, Hint
from engine.coach.pace import GameClock
from engine.difficulty import typical_score
from engine.vision import read_screenshot


def load_solver() -> None:
    from engine.coach import playouts
    from engine.solver.solving import load_kernels

    load_kernels()
    playouts.load_kernel()


def load_readers() -> None:
    """Importing this module has loaded all but Pillow's decoders."""
    Image.init()


def coach(game: Game, skip: int, clock: GameClock | None) -> Coaching:
    from engine.coach import lessons

    return lessons.coach(game, skip, clock)


def is_as_good(board: Board, move: Move, choice: Choice) -> bool:
    from engine.coach import lessons

    return lessons.is_as_good(board, move, choice)


def hint(board: Board) -> Hint | None:
    from engine.coach import hints

    return hints.hint(board)


def appraise(board: Board, seconds: float) -> tuple[Solution, int]:
    """A dealt board's best known line, and its typical score."""
    from engine import solver

    return solver.solve(board, seconds=seconds), typical_score(board)


def read_file(data: bytes, is_picture: bool) -> tuple[list[Board], bool]:
    """The boards, and whether they came from a screenshot."""
    return ([read_screenshot(data)] if is_picture else read_boards(data)), is_picture
