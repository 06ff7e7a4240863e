"""The Training screen, which lists the ways to train."""

from typing import TypedDict

from bot.features.training import (
    lesson_text,
    lessons,
    puzzle_text,
    puzzles,
    spotting,
    spotting_text,
)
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


@route("GET", "training", in_dms=True)
async def training(call: Call) -> TrainingJson:
    """The first mode that can be started is the screen's next step."""
    modes = [await _lessons(call), await _puzzles(call), await _spotting(call)]
    return {"modes": sorted(modes, key=lambda mode: mode["start"] is None)}


async def _lessons(call: Call) -> ModeJson:
    backlog = await lessons.backlog(call.app, call.player)
    return {
        "path": "lesson",
        "title": str(lesson_text.MISTAKES),
        "about": str(lesson_text.ABOUT),
        "record": lesson_text.record(backlog, call.app.now()),
        "start": str(lesson_text.TITLE) if backlog.due else None,
    }


async def _spotting(call: Call) -> ModeJson:
    return {
        "path": "spotting",
        "title": str(spotting_text.SPOTTING),
        "about": str(spotting_text.ABOUT),
        "record": spotting_text.record(await spotting.best(call.app, call.player)),
        "start": _("Spot moves"),
    }


async def _puzzles(call: Call) -> ModeJson:
    return {
        "path": "puzzle",
        "title": str(puzzle_text.PUZZLES),
        "about": str(puzzle_text.ABOUT),
        "record": puzzle_text.record(await puzzles.standing(call.app, call.player)),
        "start": _("Solve a puzzle"),
    }
