"""The ghosts and the pacer beside a game, and the choice not to be a ghost."""

from collections.abc import Sequence
from typing import TypedDict

from bot.features.preferences import rules as preference_rules
from bot.features.rivals import rules as rival_rules
from bot.features.rivals import text as rival_text
from bot.features.rivals.paces import pace_of
from bot.play.games.views import view_game
from bot.web.api import Call, route
from bot.web.views.sign_in import GameTargetJson


class GhostJson(TypedDict):
    name: str
    pace: Sequence[int]


class PacesJson(TypedDict):
    """A pace is the score at each second. A pacer's is empty until it is ready: ask again."""

    own: Sequence[int]
    ghosts: list[GhostJson]


class GhostChoiceJson(TypedDict):
    ghost: bool


@route("GET", "games/{id}/paces", in_dms=True)
async def paces(call: Call) -> PacesJson:
    record = (await view_game(call.app, call.player, call.id)).record
    has_pace = rival_rules.has_pace(record)
    return {
        "own": await pace_of(call.app.read(), record) if has_pace else [],
        "ghosts": [
            {"name": str(rival_text.name(rival)), "pace": rival.pace}
            for rival in await rival_rules.rivals_now(call.app, record)
            if call.sign_in.has_contests or rival.member is None
        ],
    }


@route("POST", "games/{id}/race-ghost", in_dms=True)
async def race_own_ghost(call: Call) -> GameTargetJson:
    return {"game": (await rival_rules.race_own_ghost(call.app, call.player, call.id)).record.id}


@route("POST", "sprints/{id}/race-ghosts")
async def race_sprint(call: Call) -> GameTargetJson:
    return {"game": (await rival_rules.race_sprint(call.app, call.player, call.id)).record.id}


@route("GET", "ghost")
async def is_ghost(call: Call) -> GhostChoiceJson:
    return {"ghost": await preference_rules.is_ghost(call.app, call.player)}


@route("POST", "ghost")
async def set_ghost(call: Call) -> GhostChoiceJson:
    await preference_rules.set_ghost(call.app, call.player, call.fields.flag("ghost"))
    return {"ghost": await preference_rules.is_ghost(call.app, call.player)}
