"""The home screen, help, and signing out."""

from bot.core.text import names
from bot.features.home import rules as home_rules
from bot.features.home.rules import Today
from bot.features.races import text as race_text
from bot.features.races.states import RaceState
from bot.features.sign_in import rules as sign_in_rules
from bot.features.sign_in.links import Scope
from bot.play.games import text as game_text
from bot.play.kinds import Reveal
from bot.play.players.model import Player
from bot.web import views
from bot.web.api import Call, route
from bot.web.text import help as page_help
from bot.web.text import replies as page_text
from bot.web.views import Json


@route("GET", "home", Scope.PRACTICE)
async def home(call: Call) -> Json:
    found = await home_rules.home(call.app, call.player)
    return {
        "now": views.millis(call.app.now()),
        "today": [_today(each) for each in found.today],
        "races": [race_card(each, call.player) for each in found.races],
        "practice": found.practice and views.game_card(found.practice),
        "lastClosed": found.last_closed and views.game_card(found.last_closed),
        "streak": found.streak,
    }


@route("GET", "help", Scope.PRACTICE)
async def help_(call: Call) -> Json:
    return {
        "sections": [
            {"id": name, "title": str(title), "paragraphs": list(map(str, paragraphs))}
            for name, (title, *paragraphs) in page_help.SECTIONS.items()
        ]
    }


@route("POST", "sign-out", Scope.PRACTICE)
async def sign_out(call: Call) -> Json:
    await sign_in_rules.sign_out(call.app, call.sign_in)
    return {}


def _today(today: Today) -> Json:
    contest, view = today.contest, today.view
    return views.heading(contest) | {
        "closesAt": views.millis(contest.closes_at),
        "rules": views.rules(contest.rules, contest),
        "hidden": contest.rules.reveal is Reveal.ON_START and view is None,
        "state": _progress(today),
        "game": view and view.record.id,
        "score": view.record.score if view else 0,
        "rank": game_text.placing(view.rank) if view and view.rank else None,
        "players": today.players,
        "about": page_text.about(contest.rules),
    }


def _progress(today: Today) -> str:
    if today.view is None:
        return "spent" if today.is_spent else "new"
    if today.view.is_over:
        return "over"
    return "playing" if today.view.record.moves or today.view.record.ends_at else "new"


def race_card(state: RaceState, player: Player) -> Json:
    return {
        "id": state.race.id,
        "title": race_text.title(state.race),
        "phase": state.phase.name.lower(),
        "minutes": state.race.minutes,
        "players": len(state.entrants),
        "host": state.host and names.of(state.host),
        "joined": state.has_entered(player),
    }
