"""Trying a lesson again. The lessons themselves come through the game's socket."""

from bot.features.coach import rules as coach_rules
from bot.web.api import Call, route
from bot.web.views.sign_in import GameTargetJson


@route("POST", "games/{id}/retry", in_dms=True)
async def retry(call: Call) -> GameTargetJson:
    revision, number = (call.fields.number(name) or 0 for name in ("revision", "number"))
    view = await coach_rules.retry(call.app, call.player, call.id, revision, number)
    return {"game": view.record.id}
