"""A game to play back, and the line beside it."""

from typing import TypedDict

from bot.features.watch import text
from bot.features.watch.model import Line, Showing, Shown
from bot.features.watch.rules import ALONE
from bot.web.views.games import CellsJson, HeadingJson, MoveJson, heading


class StepJson(TypedDict):
    at: int
    score: int
    move: MoveJson | None


class CompanionJson(TypedDict):
    key: str
    label: str


class OtherJson(TypedDict):
    name: str
    steps: list[StepJson]
    showsMoves: bool


class TurnJson(TypedDict):
    at: int
    won: bool
    text: str


class ShowingJson(HeadingJson):
    """Times are in milliseconds from the start of the playback."""

    start: CellsJson
    length: int
    # Otherwise its times mean nothing, and moves are counted instead.
    clocked: bool
    steps: list[StepJson]
    movesTakenOver: int
    companions: list[CompanionJson]
    chosen: str
    other: OtherJson | None
    turn: TurnJson | None
    note: str
    hasReview: bool


def showing(found: Showing) -> ShowingJson:
    shown: ShowingJson = {
        **heading(found.record),
        "start": list(found.record.deal.board.digits),
        "length": found.millis,
        "clocked": found.own.is_clocked,
        "steps": _steps(found.own),
        "movesTakenOver": found.record.moves_taken_over,
        "companions": [{"key": each.key, "label": text.choice(each)} for each in found.companions],
        "chosen": ALONE,
        "other": None,
        "turn": None,
        "note": text.pace(found),
        "hasReview": found.has_review,
    }
    if found.beside:
        companion, line = found.beside
        shown["chosen"] = companion.key
        shown["other"] = {
            "name": companion.name,
            "steps": _steps(line),
            "showsMoves": companion.shown is not Shown.SCORES,
        }
        if turn := found.turn:
            words = text.turning(turn, companion)
            shown["turn"] = {"at": turn.millis, "won": turn.is_won, "text": words}
    return shown


def _steps(line: Line) -> list[StepJson]:
    return [{"at": step.millis, "score": step.score, "move": step.move} for step in line.steps]
