"""Watch. The lessons have a route of their own, so that playback need not wait for the coach."""

from typing import TypedDict

from bot.features.coach import rules as coach_rules
from bot.features.replays import rules as replay_rules
from bot.features.watch import rules as watch_rules
from bot.web.api import Call, route
from bot.web.views.games import MoveJson
from bot.web.views.watch import ShowingJson, showing


class LessonJson(TypedDict):
    # Of the move that was played instead.
    number: int
    better: MoveJson


class LessonsJson(TypedDict):
    lessons: list[LessonJson]


@route("GET", "games/{id}/watch", in_dms=True)
async def watch(call: Call) -> ShowingJson:
    beside = call.fields.text("beside")
    return showing(await watch_rules.showing(call.app, call.player, call.id, beside))


@route("GET", "games/{id}/lessons", in_dms=True)
async def lessons(call: Call) -> LessonsJson:
    subject = await replay_rules.subject_of_game(call.app, call.player, call.id)
    found = (await coach_rules.report(call.app, call.player, subject)).coaching.lessons
    return {"lessons": [{"number": each.number, "better": each.better} for each in found]}
