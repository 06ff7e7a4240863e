"""A board of a challenge or an event: its Start screen, and starting it."""

from bot.features.matches import rules as match_rules
from bot.web.api import Call, route
from bot.web.routes.games import OpenedJson, is_in_time, with_board
from bot.web.views.games import ContestJson, contest_card
from bot.web.views.sign_in import PathTargetJson


@route("GET", "boards/{id}")
async def board(call: Call) -> ContestJson:
    found = await match_rules.board(call.app, call.player, call.id)
    if found.obstacle:
        raise found.obstacle
    return contest_card(found.contest, found.view)


@route("POST", "boards/{id}")
async def start(call: Call) -> OpenedJson | PathTargetJson:
    if not is_in_time(call):
        view = (await match_rules.board(call.app, call.player, call.id)).view
    else:
        view = await match_rules.start(call.app, call.player, call.id)
    return await with_board(call, view) if view else {"path": f"/board/{call.id}"}
