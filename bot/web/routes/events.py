"""An event's table, and past winners. Its boards are started through `boards/{id}`."""

from typing import TypedDict

from bot.features.matches import event_states, winner_text, winners
from bot.features.matches import rules as match_rules
from bot.features.matches.model import Match
from bot.features.matches.winners import Shelf, Win
from bot.web.api import Call, route
from bot.web.views.events import EventJson, event_screen


class WinJson(TypedDict):
    who: str
    what: str
    total: str | None
    # Its whole table.
    path: str


class WinnersJson(TypedDict):
    weeks: bool
    wins: list[WinJson]
    empty: str
    page: int
    more: bool


@route("GET", "events/{id}")
async def show(call: Call) -> EventJson:
    event = await event_states.see(call.app, call.player, call.id, call.fields.number("page") or 1)
    return event_screen(event, await match_rules.boards(call.app, call.player, event.match))


@route("GET", "winners")
async def past_winners(call: Call) -> WinnersJson:
    shelf = Shelf.__members__.get((call.fields.text("of") or "").upper())
    page = call.fields.number("page") or 1
    past = await winners.past(call.app, call.player.server_id, shelf, page)
    return {
        "weeks": past.shelf is Shelf.WEEKS,
        "wins": [_win(each) for each in past.wins],
        "empty": str(winner_text.EMPTY[past.shelf]),
        "page": past.page,
        "more": past.has_more,
    }


def _win(win: Win) -> WinJson:
    if isinstance(win.of, Match):
        path = f"/event/{win.of.id}"
    else:
        path = f"/leaderboard?game={win.of}&period=week&day={win.day}"
    return {
        "who": winner_text.who(win),
        "what": winner_text.what(win),
        "total": winner_text.total(win),
        "path": path,
    }
