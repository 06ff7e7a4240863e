"""Leaderboards, and the table of skills, which the page offers beside their periods."""

from typing import TypedDict

from bot.core.text import names
from bot.features.home import rules as home_rules
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.leaderboards import text
from bot.features.rivals import rules as rival_rules
from bot.features.skills import rules as skill_rules
from bot.features.skills import text as skill_text
from bot.play.contests import scheduled
from bot.play.contests.periods import Period
from bot.play.kinds import NAMES, RULES, Kind
from bot.web.api import Call, route
from bot.web.routes.games import scheduled_kind
from bot.web.text import tables as page_tables
from bot.web.views import scores
from bot.web.views.scores import RowJson

_PERIODS = {period.name.lower(): period for period in Period}


class KindChoiceJson(TypedDict):
    kind: str
    label: str


class TableJson(TypedDict):
    title: str
    subtitle: str
    game: str
    games: list[KindChoiceJson]
    period: str
    # A day in the period before, if there is one.
    earlier: str | None
    later: str | None
    page: int
    pages: int
    rows: list[RowJson]
    empty: str | None
    # The id of the closed sprint that the table is of, whose ghosts can be raced.
    closedSprint: int | None


@route("GET", "leaderboard")
async def leaderboard(call: Call) -> TableJson:
    app, player, fields = call.app, call.player, call.fields
    kind, number = scheduled_kind(call, "game"), fields.number("page")
    page = 1 if number is None else number
    if fields.text("period") == "skill":
        return await _skill(call, kind, page)
    period = fields.choice("period", _PERIODS) or Period.DAY
    anchor = await scheduled.named(app, player.server_id, kind, fields.text("day"), period)
    table = await leaderboard_rules.leaderboard(app, player, period, anchor, page)
    earlier, later = await leaderboard_rules.dates_around(app, period, anchor)
    kinds = dict.fromkeys((*await home_rules.offered_kinds(app, player), kind))
    shown = table.shown
    told_apart = names.told_apart(row.score for row in shown)
    is_raceable = period is Period.DAY and rival_rules.can_race_ghosts(anchor, app.now())
    title, subtitle = page_tables.leaderboard_heading(table)
    return {
        "title": title,
        "subtitle": subtitle,
        "game": kind,
        "games": [{"kind": each, "label": str(NAMES[each])} for each in kinds],
        "period": period.name.lower(),
        "earlier": earlier.isoformat() if earlier else None,
        "later": later.isoformat() if later else None,
        "page": table.page,
        "pages": table.pages,
        "rows": [scores.row(row, player, told_apart, text.row_detail(table, row)) for row in shown],
        "empty": None if shown else page_tables.nobody_played(table),
        "closedSprint": anchor.id if is_raceable else None,
    }


async def _skill(call: Call, kind: Kind, page_number: int) -> TableJson:
    """In a leaderboard's shape. Both skills are offered, as races give speed with no sprint."""
    ladders = {each: ladder for each in NAMES if (ladder := RULES[each].ladder)}
    kind = kind if kind in ladders else Kind.DAILY
    table = await skill_rules.table(call.app, call.player, ladders[kind], page_number)
    shown = table.shown
    told_apart = names.told_apart(row.skill for row in shown)
    return {
        "title": str(skill_text.NAMES[ladders[kind]]),
        "subtitle": str(skill_text.MEANINGS[ladders[kind]]),
        "game": kind,
        "games": [{"kind": each, "label": str(NAMES[each])} for each in ladders],
        "period": "skill",
        "earlier": None,
        "later": None,
        "page": table.page,
        "pages": table.pages,
        "rows": [
            {
                "name": told_apart[skill.user_id],
                "own": skill.user_id == call.player.user_id,
                "rank": rank or 0,
                "score": skill.apples,
                "detail": skill_text.detail(skill),
            }
            for rank, skill in shown
        ],
        "empty": None if shown else str(skill_text.NOBODY_YET[ladders[kind]]),
        "closedSprint": None,
    }
