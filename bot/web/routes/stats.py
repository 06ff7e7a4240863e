"""A player's own stats."""

from typing import TypedDict

from bot.features.progress import text as progress_text
from bot.features.progress.chart import chart_of
from bot.features.progress.rules import Progress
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


class TrendLineJson(TypedDict):
    label: str
    points: list[tuple[int, float]]


class TrendChartJson(TypedDict):
    lines: list[TrendLineJson]
    days: list[tuple[int, str]]
    scores: list[int]
    description: str
    meaning: str


class ProgressJson(TypedDict):
    title: str
    verdict: str
    chart: TrendChartJson | None


class StatsJson(TypedDict):
    empty: str | None
    progress: ProgressJson | None
    figures: list[FigureJson]
    recent: list[DayJson]
    grades: list[GradeJson]
    notes: list[str]
    blindSpot: training_views.BlindSpotJson | None


@route("GET", "stats")
async def stats(call: Call) -> StatsJson:
    found = await sheet(call.app, call.player, call.player.user_id)
    record, groups, notes = found.record, found.figures, found.notes
    slowest = await blind_spot.figure(call.app, call.player)
    return {
        "blindSpot": training_views.blind_spot(slowest) if slowest else None,
        "empty": None if groups or notes else str(page_tables.NO_STATS),
        "progress": _progress(found.progress) if found.progress else None,
        "figures": [
            {"label": each.label, "value": each.value} for group in groups for each in group
        ],
        "recent": [
            {"date": formats.short_date(date), "score": day.score if day else None}
            for date, day in (record.recent if record.played else ())
        ],
        "grades": [
            {"stars": stars, "grade": board_text.grade_name(stars), "own": own, "server": server}
            for stars, own, server in (record.grades if record.played else ())
        ],
        "notes": [str(game_text.UNRANKED), *notes] if record.unranked else notes,
    }


def _progress(found: Progress) -> ProgressJson:
    shown: ProgressJson = {
        "title": str(progress_text.TITLE),
        "verdict": progress_text.verdict(found),
        "chart": None,
    }
    if chart := chart_of(found):
        shown["chart"] = {
            "lines": [{"label": line.label, "points": line.points} for line in chart.lines],
            "days": chart.days,
            "scores": chart.scores,
            "description": progress_text.chart_alt_text(found),
            "meaning": str(progress_text.MEANING),
        }
    return shown
