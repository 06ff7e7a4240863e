"""Watch. The lessons have a route of their own, so that playback need not wait for the coach."""

from typing import TypedDict

from bot.features.coach import rules as coach_rules
from bot.features.replays import rules as replay_rules
from bot.features.watch import rules as watch_rules
from bot.features.watch import text, timeline
from bot.features.watch.model import Line, Shown
from bot.web.api import Call, route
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


class LessonJson(TypedDict):
    # Of the move that was played instead.
    number: int
    better: MoveJson


@route("GET", "games/{id}/watch", in_dms=True)
async def watch(call: Call) -> ShowingJson:
    beside = call.fields.text("beside")
    found = await watch_rules.showing(call.app, call.player, call.id, beside)
    shown: ShowingJson = {
        **heading(found.record),
        "start": list(found.record.deal.board.digits),
        "length": found.millis,
        "clocked": found.own.is_clocked,
        "steps": _steps(found.own),
        "movesTakenOver": found.record.moves_taken_over,
        "companions": [{"key": each.key, "label": text.choice(each)} for each in found.companions],
        "chosen": watch_rules.ALONE,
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
        if turn := timeline.turn(found.own, line):
            words = text.turning(turn, companion)
            shown["turn"] = {"at": turn.millis, "won": turn.is_won, "text": words}
    return shown


@route("GET", "games/{id}/lessons", in_dms=True)
async def lessons(call: Call) -> list[LessonJson]:
    subject = await replay_rules.subject_of_game(call.app, call.player, call.id)
    found = (await coach_rules.report(call.app, call.player, subject)).coaching.lessons
    return [{"number": each.number, "better": each.better} for each in found]


def _steps(line: Line) -> list[StepJson]:
    return [{"at": step.millis, "score": step.score, "move": step.move} for step in line.steps]
