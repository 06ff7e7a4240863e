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


@route("GET", "training", in_dms=True)
async def training(call: Call) -> list[ModeJson]:
    """The first mode that can be started is the screen's next step."""
    app, player = call.app, call.player
    backlog = await lessons.backlog(app, player)
    modes: list[ModeJson] = [
        {
            "path": "lesson",
            "title": str(lesson_text.MISTAKES),
            "about": str(lesson_text.ABOUT),
            "record": lesson_text.record(backlog, app.now()),
            "start": str(lesson_text.TITLE) if backlog.due else None,
        },
        {
            "path": "puzzle",
            "title": str(puzzle_text.PUZZLES),
            "about": str(puzzle_text.ABOUT),
            "record": puzzle_text.record(await puzzles.standing(app, player)),
            "start": _("Solve a puzzle"),
        },
        {
            "path": "spotting",
            "title": str(spotting_text.SPOTTING),
            "about": str(spotting_text.ABOUT),
            "record": spotting_text.record(await spotting.best(app, player)),
            "start": _("Spot moves"),
        },
    ]
    return sorted(modes, key=lambda mode: mode["start"] is None)
