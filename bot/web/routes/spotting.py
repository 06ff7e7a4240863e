"""A round of spotting, from the invitation to the result."""

from typing import TypedDict

from bot.features.training import spotting, spotting_text
from bot.web.api import Call, route
from bot.web.requests import MalformedError
from bot.web.views.games import CellsJson, MoveJson
from bot.web.views.training import PositionJson
from engine.errors import IllegalMoveError
from engine.spotting import positions
from engine.spotting.shapes import Shape


class InvitationJson(PositionJson):
    title: str
    text: str
    # The move in the position, which is an example.
    move: MoveJson


class HiddenJson(TypedDict):
    cells: CellsJson
    # Shown if the player skips it.
    move: MoveJson


class RoundJson(TypedDict):
    id: int
    millis: int
    positions: list[HiddenJson]


class TallyJson(TypedDict):
    found: int
    text: str


@route("GET", "spotting", in_dms=True)
async def invitation(call: Call) -> InvitationJson:
    diagnosis = await spotting.diagnose(call.app, call.player)
    board, move = positions.hiding(diagnosis.focus or Shape.GAP, "example")
    return {
        "cells": list(board.digits),
        "window": positions.WINDOW,
        "move": move,
        "title": str(spotting_text.SPOTTING),
        "text": spotting_text.invitation(diagnosis, await spotting.best(call.app, call.player)),
    }


@route("POST", "spotting/rounds", in_dms=True)
async def begin(call: Call) -> RoundJson:
    begun, hidden = await spotting.begin(call.app, call.player)
    return {
        "id": begun.id,
        "millis": round(1000 * spotting.LENGTH.total_seconds()),
        "positions": [{"cells": list(board.digits), "move": move} for board, move in hidden],
    }


@route("POST", "spotting/{id}/finds", in_dms=True)
async def find(call: Call) -> dict[str, str]:
    number, move = call.fields.number("position") or 0, call.fields.move("move")
    try:
        await spotting.find(call.app, call.player, call.id, number, move)
    except IllegalMoveError:
        raise MalformedError from None
    return {}


@route("GET", "spotting/{id}", in_dms=True)
async def tally(call: Call) -> TallyJson:
    found, best = await spotting.result(call.app, call.player, call.id)
    return {"found": found, "text": spotting_text.result(found, best)}
