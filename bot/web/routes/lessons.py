"""A lesson that has come back, the verdict on a move, and its answer."""

from typing import TypedDict

from bot.features.training import lesson_text, lessons
from bot.features.training.model import KeptLesson
from bot.web.api import Call, route
from bot.web.requests import MalformedError
from bot.web.views.games import MoveJson
from bot.web.views.training import PositionJson, lesson_position
from engine.errors import IllegalMoveError


class LessonJson(PositionJson):
    id: int
    title: str
    task: str
    played: MoveJson


class DueJson(TypedDict):
    lesson: LessonJson | None


class OutcomeJson(TypedDict):
    text: str
    # None after a wrong move, so that the player can try again.
    better: MoveJson | None
    hasNext: bool


@route("GET", "lessons/next", in_dms=True)
async def next_lesson(call: Call) -> DueJson:
    kept = await lessons.pose(call.app, call.player)
    if kept is None:
        return {"lesson": None}
    lesson: LessonJson = {
        **lesson_position(kept.board, kept.lesson),
        "id": kept.id,
        "title": str(lesson_text.TITLE),
        "task": lesson_text.task(kept),
        "played": kept.lesson.worse,
    }
    return {"lesson": lesson}


@route("POST", "lessons/{id}/move", in_dms=True)
async def judge(call: Call) -> OutcomeJson:
    move = call.fields.move("move")
    try:
        is_right, kept = await lessons.judge(call.app, call.player, call.id, move)
    except IllegalMoveError:
        raise MalformedError from None
    if is_right:
        return await _outcome(call, lesson_text.right(kept, move, call.app.now()), kept)
    return await _outcome(call, lesson_text.wrong(kept, call.app.now()), None)


@route("POST", "lessons/{id}/answer", in_dms=True)
async def reveal(call: Call) -> OutcomeJson:
    kept = await lessons.reveal(call.app, call.player, call.id)
    return await _outcome(call, lesson_text.answer(kept, call.app.now()), kept)


async def _outcome(call: Call, text: str, shown: KeptLesson | None) -> OutcomeJson:
    return {
        "text": text,
        "better": shown.lesson.better if shown else None,
        "hasNext": (await lessons.backlog(call.app, call.player)).due > 0,
    }
