"""A sprint's ghosts, and the choice not to be one."""

from collections.abc import Sequence
from typing import TypedDict

from bot.features.sprint import ghosts
from bot.play.games.views import view_game
from bot.play.kinds import Timer
from bot.web.api import Call, route


class GhostJson(TypedDict):
    name: str
    pace: Sequence[int]


class PacesJson(TypedDict):
    """A pace is the score at each second."""

    own: Sequence[int]
    ghosts: list[GhostJson]


class GhostChoiceJson(TypedDict):
    ghost: bool


@route("GET", "games/{id}/paces")
async def paces(call: Call) -> PacesJson:
    record = (await view_game(call.app, call.player, call.id)).record
    has_pace = record.rules.timer is Timer.PER_PLAYER
    return {
        "own": await ghosts.pace_of(call.app, record) if has_pace else [],
        "ghosts": [
            {"name": name, "pace": pace} for name, pace in await ghosts.ghosts_of(call.app, record)
        ],
    }


@route("GET", "ghost")
async def is_ghost(call: Call) -> GhostChoiceJson:
    return {"ghost": await ghosts.is_ghost(call.app, call.player)}


@route("POST", "ghost")
async def set_ghost(call: Call) -> GhostChoiceJson:
    await ghosts.set_ghost(call.app, call.player, call.fields.flag("ghost"))
    return {"ghost": await ghosts.is_ghost(call.app, call.player)}
