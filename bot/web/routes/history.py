"""Past games."""

from typing import TypedDict

from bot.features.history import rules as history_rules
from bot.features.history import text
from bot.web.api import Call, route
from bot.web.views.games import GameCardJson, game_card


class PastGameJson(GameCardJson):
    details: list[str]


class PastGamesJson(TypedDict):
    games: list[PastGameJson]
    more: bool


@route("GET", "games", in_dms=True)
async def past_games(call: Call) -> PastGamesJson:
    before = call.fields.number("before")
    found, more = await history_rules.past_games(call.app, call.player, before)
    return {
        "games": [{**game_card(each.view), "details": list(text.details(each))} for each in found],
        "more": more,
    }
