"""A player's own stats."""

from bot.features.coach import rules as coach_rules
from bot.features.coach import text as coach_text
from bot.features.records import rules as record_rules
from bot.features.stats import rules as stats_rules
from bot.i18n import formats
from bot.play.boards import text as board_text
from bot.play.games import text as game_text
from bot.web.api import Call, route
from bot.web.text import tables as page_tables
from bot.web.views import Json


@route("GET", "stats")
async def stats(call: Call) -> Json:
    player = call.player
    record = await stats_rules.stats(call.app, player.server_id, player.user_id, player.user_id)
    bests = await record_rules.records(call.app, player.server_id, player.user_id, player.user_id)
    figures = page_tables.figures(record) + page_tables.record_figures(bests)
    trends = coach_text.trends(await coach_rules.trends(call.app, player))
    return {
        "title": page_tables.stats_title(player.name),
        "empty": None if figures or trends else str(page_tables.NO_STATS),
        "figures": [{"label": label, "value": value} for label, value in figures],
        "recent": [
            {
                "date": formats.short_date(date),
                "score": day and day.score,
                "stars": day and day.stars,
            }
            for date, day in (record.recent if record.played else ())
        ],
        "grades": [
            means._asdict() | {"grade": board_text.grade_name(means.stars)}
            for means in record.grades
        ],
        "notes": [str(game_text.UNRANKED), *trends] if record.unranked else trends,
    }
