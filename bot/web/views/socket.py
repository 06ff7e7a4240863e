"""The messages on a game's socket."""

from datetime import datetime
from http import HTTPStatus
from typing import Literal, NotRequired, TypeAlias, TypedDict

from bot.features.home.page_state import PageState
from bot.features.races.states import RaceState
from bot.play.boards import text as board_text
from bot.play.players.model import Player
from bot.web.errors import Problem
from bot.web.views import millis
from bot.web.views.games import GameJson, game
from bot.web.views.races import RaceJson, live_race


class AnswerJson(TypedDict):
    """To the change that was made at `revision`."""

    revision: int
    problem: str | None
    code: str | None


class StateJson(TypedDict):
    type: Literal["state"]
    now: int
    title: str
    game: GameJson | None
    race: RaceJson | None
    answer: NotRequired[AnswerJson]


class RaceUpdateJson(TypedDict):
    type: Literal["race"]
    now: int
    race: RaceJson


class PulseJson(TypedDict):
    type: Literal["pulse"]
    now: int


class RefusalJson(TypedDict):
    """After a `final` refusal the page stops trying."""

    type: Literal["refusal"]
    code: str
    message: str
    final: bool
    signedOut: bool


MessageJson: TypeAlias = StateJson | RaceUpdateJson | PulseJson | RefusalJson


def state(
    shown: PageState, race_state: RaceState | None, player: Player, now: datetime
) -> StateJson:
    view, race = shown.view, live_race(race_state, player) if race_state else None
    return {
        "type": "state",
        "now": millis(now),
        "title": race["title"] if race else board_text.title(view.record) if view else "",
        "game": game(view, shown, player) if view else None,
        "race": race,
    }


def race_update(race_state: RaceState, player: Player, now: datetime) -> RaceUpdateJson:
    return {"type": "race", "now": millis(now), "race": live_race(race_state, player)}


def answer(revision: int, problem: Problem | None) -> AnswerJson:
    return {
        "revision": revision,
        "problem": problem and problem.message,
        "code": problem and problem.code,
    }


def pulse(now: datetime) -> PulseJson:
    return {"type": "pulse", "now": millis(now)}


def refusal(problem: Problem) -> RefusalJson:
    return {
        "type": "refusal",
        "code": problem.code,
        "message": problem.message,
        "final": not problem.is_temporary,
        "signedOut": problem.status is HTTPStatus.UNAUTHORIZED,
    }
