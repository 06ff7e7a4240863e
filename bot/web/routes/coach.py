"""Hints, reviews, and trying a lesson again. Each may wait its turn for the solver."""

from bot.features.coach import rules as coach_rules
from bot.features.replays import rules as replay_rules
from bot.features.training import lessons
from bot.web.api import Call, route
from bot.web.views import coach as views
from bot.web.views.sign_in import GameTargetJson


@route("GET", "games/{id}/hint", in_dms=True)
async def hint(call: Call) -> views.HintJson:
    return views.hint(*await coach_rules.hint(call.app, call.player, call.id))


@route("GET", "games/{id}/review", in_dms=True)
async def review(call: Call) -> views.ReviewJson:
    subject = await replay_rules.subject_of_game(call.app, call.player, call.id)
    return views.review(await lessons.review(call.app, call.player, subject))


@route("POST", "games/{id}/retry", in_dms=True)
async def retry(call: Call) -> GameTargetJson:
    revision, number = (call.fields.number(name) or 0 for name in ("revision", "number"))
    view = await coach_rules.retry(call.app, call.player, call.id, revision, number)
    return {"game": view.record.id}
