"""A puzzle, the verdict on its moves, and its answer."""

from typing import Literal, TypedDict

from bot.features.training import puzzle_text, puzzles
from bot.web.api import Call, route
from bot.web.requests import MalformedError
from bot.web.views.games import MoveJson
from bot.web.views.training import PositionJson, position
from engine.errors import IllegalMoveError, UnreadableMovesError
from engine.notation import read_moves


class PuzzleJson(PositionJson):
    id: int
    title: str
    task: str


class VerdictJson(TypedDict):
    state: Literal["open", "solved", "wrong"]
    # How many of the moves were right.
    right: int
    text: str
    # Each is a row and a column.
    stranded: list[tuple[int, int]]


class AnswerJson(TypedDict):
    line: list[MoveJson]
    # One for each move, and one for the end.
    captions: list[str]


@route("POST", "puzzles/next", in_dms=True)
async def next_puzzle(call: Call) -> PuzzleJson:
    posed = await puzzles.pose(call.app, call.player)
    return {
        **position(posed.puzzle.board),
        "id": posed.puzzle.id,
        "title": puzzle_text.title(posed),
        "task": puzzle_text.task(posed),
    }


@route("POST", "puzzles/{id}/moves", in_dms=True)
async def judge(call: Call) -> VerdictJson:
    try:
        moves = read_moves(call.fields.text("moves") or "")
        verdict, change = await puzzles.judge(call.app, call.player, call.id, moves)
    except (UnreadableMovesError, IllegalMoveError):
        raise MalformedError from None
    stranded = verdict.mistake.stranded if verdict.mistake else ()
    return {
        "state": "wrong" if verdict.mistake else "solved" if verdict.is_solved else "open",
        "right": verdict.right,
        "text": puzzle_text.outcome(verdict, change),
        "stranded": [(apple.row, apple.column) for apple in stranded],
    }


@route("POST", "puzzles/{id}/answer", in_dms=True)
async def reveal(call: Call) -> AnswerJson:
    answer, change = await puzzles.reveal(call.app, call.player, call.id)
    return {"line": list(answer.line), "captions": list(puzzle_text.captions(answer, change))}
