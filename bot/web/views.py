"""What a page is sent. `static/types.js` describes the same shapes to the type checker."""

import hashlib
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from http import HTTPStatus

from bot.core.text import names
from bot.features.coach import text as coach_text
from bot.features.home.page_state import PageState
from bot.features.leaderboards import text as leaderboard_text
from bot.features.leaderboards.rules import Row
from bot.features.races import text as race_text
from bot.features.races.scoreboards import Scoreboard
from bot.features.races.states import Phase
from bot.features.records import text as record_text
from bot.features.sharing.rules import why_not_shareable
from bot.features.sign_in.links import Scope, Target, TargetType
from bot.features.sign_in.rules import SignIn
from bot.i18n import formats
from bot.play.boards import text as board_text
from bot.play.contests.model import Contest
from bot.play.games import text as game_text
from bot.play.games.model import GameRecord
from bot.play.games.views import GameView
from bot.play.kinds import Rules, Timer
from bot.play.players.model import Player
from bot.web.errors import Problem
from bot.web.text import replies as page_text
from engine import Game

Json = dict[str, object]

_ROWS_WHILE_RACING, _ROWS_AT_REST = 10, 30


def signed_in(sign_in: SignIn, token: str, now: datetime, *, by_link: bool) -> Json:
    ticket, player = sign_in.ticket, sign_in.player
    key = hashlib.sha256(f"{player.server_id} {player.user_id}".encode()).hexdigest()[:16]
    return {
        "token": token,
        "now": millis(now),
        "expiresAt": millis(ticket.expires_at),
        "player": {"name": names.of(player), "key": key},
        "scope": ticket.scope.name.lower(),
        "open": target_of(ticket.target),
        "canSignOut": by_link,
        "notice": page_text.scope_notice(ticket.scope),
    }


def state(shown: PageState, scoreboard: Scoreboard | None, sign_in: SignIn, now: datetime) -> Json:
    view, race = shown.view, scoreboard and _race(scoreboard, sign_in)
    return {
        "type": "state",
        "now": millis(now),
        "title": race["title"] if race else view and board_text.title(view.record),
        "game": view and _game(view) | {"result": _result(view, shown, sign_in)},
        "race": race,
    }


def race_update(scoreboard: Scoreboard, sign_in: SignIn, now: datetime) -> Json:
    return {"type": "race", "now": millis(now), "race": _race(scoreboard, sign_in)}


def answer(revision: int, problem: Problem | None) -> Json:
    return {
        "revision": revision,
        "problem": problem and problem.message,
        "code": problem and problem.code,
    }


def pulse(now: datetime) -> Json:
    return {"type": "pulse", "now": millis(now)}


def refusal(problem: Problem) -> Json:
    """After a `final` refusal the page stops trying."""
    return {
        "type": "refusal",
        "code": problem.code,
        "message": problem.message,
        "final": not problem.is_temporary,
        "signedOut": problem.status is HTTPStatus.UNAUTHORIZED,
    }


def notice(message: str) -> Json:
    return {"type": "notice", "message": message}


def best_line(best: Game) -> Json:
    frames = [
        {
            "cells": list(position.board.digits),
            "caption": page_text.best_move(position, best.moves),
            "move": move,
        }
        for position, move in zip(best.history(), (*best.moves, None), strict=True)
    ]
    return {"type": "best-line", "frames": frames}


def heading(of: Contest | GameRecord) -> Json:
    contest = of if isinstance(of, Contest) else of.contest
    return {
        "kind": of.rules.kind,
        "title": board_text.title(of),
        "date": contest and formats.long_date(contest.date),
        "stars": of.deal.stars,
        "grade": board_text.grade_name(of.deal.stars),
        "bestKnown": of.deal.best_known,
    }


def game_card(view: GameView) -> Json:
    return heading(view.record) | {
        "id": view.record.id,
        "score": view.record.score,
        "over": view.is_over,
        "reviewable": view.reviewable and bool(view.record.moves),
    }


def rules(of: Rules, contest: Contest | None) -> Json:
    limit = of.time_limit
    if of.timer is Timer.SHARED and contest:
        limit = contest.closes_at - contest.opens_at
    return {
        "ranked": of.is_ranked,
        "lobby": of.has_lobby,
        "undo": of.allows_undo,
        "hints": of.allows_hints,
        "timer": of.timer.name.lower(),
        "timeLimit": round(limit.total_seconds() * 1000),
    }


def row(
    ranked: Row, reader: Player, shown_names: Mapping[int, str], detail: str | None = None
) -> Json:
    score = ranked.score
    return {
        "name": shown_names[score.user_id],
        "own": score.user_id == reader.user_id,
        "rank": ranked.rank,
        "score": score.apples,
        "finished": bool(score.finished),
        "detail": detail or leaderboard_text.why_unranked(ranked),
    }


def millis(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def target_of(target: Target) -> Json | None:
    if target.kind is TargetType.SPRINT:
        return {"today": "sprint"}
    return None if target.kind is TargetType.HOME else {target.kind.name.lower(): target.id}


def _game(view: GameView) -> Json:
    record, contest = view.record, view.record.contest
    scheduled = contest if record.rules.is_scheduled else None
    return game_card(view) | {
        "rules": rules(record.rules, contest),
        "revision": record.revision,
        "start": list(record.deal.board.digits),
        "moves": record.moves,
        "movesTakenOver": record.moves_taken_over,
        "day": scheduled and scheduled.date.isoformat(),
        "closesAt": record.closes_at and millis(record.closes_at),
        "closed": view.closed,
        "interrupted": record.interrupted,
        "superseded": scheduled is not None and view.reviewable,
        "reviewAt": millis(contest.closes_at) if contest and not view.reviewable else None,
    }


def _result(view: GameView, shown: PageState, sign_in: SignIn) -> Json | None:
    if not view.is_over:
        return None
    shown_names = names.told_apart(each.score for each in shown.standings)
    return {
        "ending": game_text.ending(view),
        "rank": view.rank and game_text.placing(view.rank),
        "verdict": page_text.verdict(view),
        "record": record_text.personal_best(shown.best),
        "note": coach_text.endings(view) or page_text.result_note(view),
        "standings": [row(each, sign_in.player, shown_names) for each in shown.standings],
        "players": shown.players,
        "canShare": not why_not_shareable(view.record),
    }


def _race(scoreboard: Scoreboard, sign_in: SignIn) -> Json:
    """This runs for every viewer, so it looks at no more rows than it sends."""
    state, player, shown_names = scoreboard.state, sign_in.player, _names_in(scoreboard)
    race, contest = state.race, state.race.contest
    rows = scoreboard.rows[: _ROWS_WHILE_RACING if state.phase is Phase.RUNNING else _ROWS_AT_REST]
    own_index = scoreboard.index_by_user.get(player.user_id)
    if own_index is not None and own_index >= len(rows):
        rows.append(scoreboard.rows[own_index])
    rematch = scoreboard.rematch if sign_in.ticket.scope is Scope.SERVER else None
    return {
        "id": race.id,
        "title": race_text.title(race),
        "phase": state.phase.name.lower(),
        "minutes": race.minutes,
        "expiresAt": millis(race.expires_at),
        "opensAt": contest and millis(contest.opens_at),
        "closesAt": contest and millis(contest.closes_at),
        "host": state.host and shown_names[state.host.user_id],
        "isHost": state.is_host(player),
        "joined": player.user_id in scoreboard.entrant_ids,
        "players": len(scoreboard.rows),
        "rows": [row(each, player, shown_names) for each in rows],
        "notice": str(game_text.VOID) if race.is_void else None,
        "series": race_text.series(state.series, shown_names),
        "rematch": rematch
        and {
            "id": rematch.race_id,
            "phase": rematch.phase.name.lower(),
            "joined": player.user_id in rematch.user_ids,
        },
    }


@lru_cache(maxsize=64)
def _names_in(scoreboard: Scoreboard) -> dict[int, str]:
    """Once for all the viewers, as it compares every name with the rest."""
    state, scores = scoreboard.state, (row.score for row in scoreboard.rows)
    return names.told_apart([*state.entrants, *scores, *state.series])
