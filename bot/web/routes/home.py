"""The home screen."""

from typing import Literal, TypedDict

from bot.features.home import rules as home_rules
from bot.features.home.rules import Today
from bot.play.games import text as game_text
from bot.play.kinds import Reveal
from bot.web.api import Call, route
from bot.web.views import millis
from bot.web.views.challenges import ChallengeCardJson, challenge_card
from bot.web.views.events import EventCardJson, event_card
from bot.web.views.games import ContestJson, GameCardJson, contest_card, game_card
from bot.web.views.races import RaceCardJson, race_card

_Progress = Literal["new", "playing", "over", "spent"]


class TodayJson(ContestJson):
    hidden: bool
    state: _Progress
    rank: str | None
    players: int


class HomeJson(TypedDict):
    now: int
    waiting: list[ChallengeCardJson]
    lastChallenge: ChallengeCardJson | None
    events: list[EventCardJson]
    today: list[TodayJson]
    races: list[RaceCardJson]
    # An unfinished one, to resume.
    practice: GameCardJson | None
    # The latest contest that can be reviewed.
    lastClosed: GameCardJson | None
    streak: int


@route("GET", "home", in_dms=True)
async def home(call: Call) -> HomeJson:
    found = await home_rules.home(call.app, call.player)
    last = found.last_challenge
    return {
        "now": millis(call.app.now()),
        "waiting": [challenge_card(each, call.player) for each in found.waiting],
        "lastChallenge": challenge_card(last, call.player) if last else None,
        "events": [event_card(each) for each in found.events],
        "today": [_today(each) for each in found.today],
        "races": [race_card(each, call.player) for each in found.races],
        "practice": game_card(found.practice) if found.practice else None,
        "lastClosed": game_card(found.last_closed) if found.last_closed else None,
        "streak": found.streak,
    }


def _today(today: Today) -> TodayJson:
    contest, view = today.contest, today.view
    return {
        **contest_card(contest, view),
        "hidden": contest.rules.reveal is Reveal.ON_START and view is None,
        "state": _progress(today),
        "rank": game_text.placing(view.rank) if view and view.rank else None,
        "players": today.players,
    }


def _progress(today: Today) -> _Progress:
    if today.view is None:
        return "spent" if today.is_spent else "new"
    if today.view.is_over:
        return "over"
    return "playing" if today.view.record.moves or today.view.record.ends_at else "new"
