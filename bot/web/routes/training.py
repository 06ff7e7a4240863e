"""The Training screen, which lists the ways to train."""

from typing import TypedDict

from bot.features.sign_in.links import Scope
from bot.features.training import puzzle_text, puzzles
from bot.i18n import _
from bot.web.api import Call, route


class ModeJson(TypedDict):
    # The screen that it opens, without its slash.
    path: str
    title: str
    about: str
    # How the player has done so far.
    record: str | None
    # The label of its button. None while it has nothing to offer.
    start: str | None


class TrainingJson(TypedDict):
    modes: list[ModeJson]


@route("GET", "training", Scope.PRACTICE)
async def training(call: Call) -> TrainingJson:
    """The first mode that can be started is the screen's next step."""
    return {"modes": [await _puzzles(call)]}


async def _puzzles(call: Call) -> ModeJson:
    return {
        "path": "puzzle",
        "title": str(puzzle_text.PUZZLES),
        "about": str(puzzle_text.ABOUT),
        "record": puzzle_text.record(await puzzles.standing(call.app, call.player)),
        "start": _("Solve a puzzle"),
    }
