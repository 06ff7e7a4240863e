"""Trying a lesson again. The lessons themselves come through the game's socket."""

from bot.features.coach import rules as coach_rules
from bot.features.coach.text import trying_again
from bot.features.sign_in.links import Scope
from bot.web.api import Call, route
from bot.web.views.coach import HintJson, suggestion
from bot.web.views.sign_in import GameTargetJson


class RetryJson(GameTargetJson):
    hint: HintJson


@route("POST", "games/{id}/retry", Scope.PRACTICE)
async def retry(call: Call) -> RetryJson:
    revision, number = (call.fields.number(name) or 0 for name in ("revision", "number"))
    view, lesson = await coach_rules.retry(call.app, call.player, call.id, revision, number)
    hint = suggestion(view, lesson.better, trying_again(lesson))
    return {"game": view.record.id, "hint": hint}
