"""A player's own stats."""

from typing import TypedDict

from bot.i18n import formats
from bot.play.boards import text as board_text
from bot.play.games import text as game_text
from bot.screens.shared import blind_spot
from bot.screens.shared.stats import sheet
from bot.web.api import Call, route
from bot.web.text import tables as page_tables
from bot.web.views import training as training_views


class FigureJson(TypedDict):
    label: str
    value: str


class DayJson(TypedDict):
    date: str
    score: int | None


class GradeJson(TypedDict):
    stars: int
    grade: str
    own: float | None
    server: float


class StatsJson(TypedDict):
    empty: str | None
    figures: list[FigureJson]
    recent: list[DayJson]
    grades: list[GradeJson]
    notes: list[str]
    blindSpot: training_views.BlindSpotJson | None


@route("GET", "stats")
async def stats(call: Call) -> StatsJson:
    record, groups, notes = await sheet(call.app, call.player, call.player.user_id)
    slowest = await blind_spot.figure(call.app, call.player)
    return {
        "blindSpot": training_views.blind_spot(slowest) if slowest else None,
        "empty": None if groups or notes else str(page_tables.NO_STATS),
        "figures": [
            {"label": each.label, "value": each.value} for group in groups for each in group
        ],
        "recent": [
            {"date": formats.short_date(date), "score": day.score if day else None}
            for date, day in (record.recent if record.played else ())
        ],
        "grades": [
            {"stars": stars, "grade": board_text.grade_name(stars), "own": own, "server": server}
            for stars, own, server in record.grades
        ],
        "notes": [str(game_text.UNRANKED), *notes] if record.unranked else notes,
    }
