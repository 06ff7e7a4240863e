"""A game, from its line in a list to its result."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TypeAlias, TypedDict

from bot.core.text import names
from bot.features.coach import retry_text
from bot.features.home.page_state import PageState
from bot.features.records import text as record_text
from bot.i18n import formats, markup
from bot.play.boards import text as board_text
from bot.play.contests.model import Contest
from bot.play.games import text as game_text
from bot.play.games.model import GameRecord
from bot.play.games.views import GameView
from bot.play.kinds import Rules, Timer
from bot.play.players.model import Player
from bot.screens.shared import actions
from bot.screens.shared.actions import Action
from bot.web.text import replies as page_text
from bot.web.views import millis
from bot.web.views.scores import RowJson, row

# Two corners, row then column, from 1.
MoveJson: TypeAlias = tuple[int, int, int, int]
# Row after row, with 0 for a cleared cell.
CellsJson: TypeAlias = Sequence[int]


class RulesJson(TypedDict):
    """What a game's kind allows. The page never asks which kind it is."""

    ranked: bool
    lobby: bool
    undo: bool
    hints: bool
    timer: Timer
    timeLimit: int


class DifficultyJson(TypedDict):
    stars: int
    grade: str
    bestKnown: int | None


class HeadingJson(DifficultyJson):
    kind: str
    title: str
    date: str | None


class ContestJson(HeadingJson):
    """Without its digits."""

    id: int
    closesAt: int
    rules: RulesJson
    about: str
    # The reader's, once they have started.
    game: int | None
    score: int
    over: bool


class GameCardJson(HeadingJson):
    id: int
    score: int
    over: bool
    reviewable: bool


class ActionJson(TypedDict):
    """A link to the screen at `path`, or else a button that posts to the route `post`."""

    id: str
    label: str
    icon: str | None
    path: str | None
    post: str | None


class ResultJson(TypedDict):
    ending: str
    rank: str | None
    verdict: str
    # How it stands to the player's best in 120 seconds.
    record: str | None
    note: str | None
    standings: list[RowJson]
    players: int
    actions: list[ActionJson]
    next: ActionJson | None


class SecondTryJson(TypedDict):
    text: str | None
    # The first game's move, while the board is as it was then.
    played: MoveJson | None
    clockIsWaiting: bool


class GameJson(GameCardJson):
    rules: RulesJson
    revision: int
    start: CellsJson
    moves: list[MoveJson]
    # From the game that this one tries again. They stay.
    movesTakenOver: int
    secondTry: SecondTryJson | None
    closesAt: int | None
    closed: bool
    # The bot has recorded an outage during it.
    interrupted: bool
    # Practice that can still be a personal best.
    unaided: bool
    # When its contest closes, if a review has to wait for that.
    reviewAt: int | None
    result: ResultJson | None


def rules(of: Rules, contest: Contest | None, own_limit: timedelta | None = None) -> RulesJson:
    limit = own_limit or of.time_limit
    if of.timer is Timer.SHARED and contest:
        limit = contest.closes_at - contest.opens_at
    return {
        "ranked": of.is_ranked,
        "lobby": of.has_lobby,
        "undo": of.allows_undo,
        "hints": of.allows_hints,
        "timer": of.timer,
        "timeLimit": round(limit.total_seconds() * 1000),
    }


def heading(of: Contest | GameRecord) -> HeadingJson:
    contest = of if isinstance(of, Contest) else of.contest
    return {
        "kind": of.rules.kind,
        "title": board_text.title(of),
        "date": formats.long_date(contest.date) if contest else None,
        "stars": of.deal.stars,
        "grade": board_text.grade_name(of.deal.stars),
        "bestKnown": of.deal.best_known,
    }


def contest_card(contest: Contest, view: GameView | None) -> ContestJson:
    return {
        **heading(contest),
        "id": contest.id,
        "closesAt": millis(contest.closes_at),
        "rules": rules(contest.rules, contest),
        "about": page_text.about(contest.rules),
        "game": view.record.id if view else None,
        "score": view.record.score if view else 0,
        "over": bool(view and view.is_over),
    }


def game_card(view: GameView) -> GameCardJson:
    return {
        **heading(view.record),
        "id": view.record.id,
        "score": view.record.score,
        "over": view.is_over,
        "reviewable": view.reviewable and bool(view.record.moves),
    }


def game(view: GameView, shown: PageState, reader: Player) -> GameJson:
    record, contest = view.record, view.record.contest
    return {
        **game_card(view),
        "rules": rules(record.rules, contest, record.time_limit),
        "revision": record.revision,
        "start": list(record.deal.board.digits),
        "moves": list(record.moves),
        "movesTakenOver": record.moves_taken_over,
        "secondTry": _second_try(view) if record.retry else None,
        "closesAt": millis(record.closes_at) if record.closes_at else None,
        "closed": view.closed,
        "interrupted": record.interrupted,
        "unaided": record.unaided,
        "reviewAt": _review_at(view),
        "result": _result(view, shown, reader) if view.is_over else None,
    }


def _second_try(view: GameView) -> SecondTryJson:
    return {
        "text": retry_text.note(view),
        "played": retry_text.move_to_beat(view),
        "clockIsWaiting": view.record.clock_is_waiting,
    }


def _review_at(view: GameView) -> int | None:
    """A challenge for two closes when both have played, and nobody knows when that will be."""
    contest = view.record.contest
    if contest is None or view.reviewable or contest.is_restricted:
        return None
    return millis(contest.closes_at)


def _result(view: GameView, shown: PageState, reader: Player) -> ResultJson:
    shown_names = names.told_apart(each.score for each in shown.standings)
    following = actions.next_game(view)
    return {
        "ending": game_text.ending(view),
        "rank": view.rank and game_text.placing(view.rank),
        "verdict": markup.dotted(game_text.notices(view), *game_text.result_figures(view)),
        "record": record_text.personal_best(shown.best),
        "note": retry_text.note(view) or page_text.result_note(view),
        "standings": [row(each, reader, shown_names) for each in shown.standings],
        "players": shown.players,
        "actions": [_action(each) for each in actions.about(view) if each.path or each.post],
        "next": following and _action(following),
    }


def _action(action: Action) -> ActionJson:
    return {
        "id": action.id,
        "label": str(action.label),
        "icon": action.icon,
        "path": action.path,
        "post": action.post,
    }
