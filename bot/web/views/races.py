"""A race, from its line on the home screen to its live scoreboard."""

from typing import TypedDict

from bot.features.pacers import text as pacer_text
from bot.features.pacers.model import PacerScore
from bot.features.races import text as race_text
from bot.features.races.model import Race
from bot.features.races.states import Phase, RaceState
from bot.features.sharing.game_channel import NotPosted
from bot.play.games import text as game_text
from bot.play.players.model import Player
from bot.web.text import replies as page_text
from bot.web.views import millis
from bot.web.views.scores import RowJson, row
from bot.web.views.sign_in import RaceTargetJson

_ROWS_WHILE_RACING, _ROWS_AT_REST = 10, 30


class LobbyJson(RaceTargetJson):
    notice: str | None


class RaceCardJson(TypedDict):
    id: int
    title: str
    phase: Phase
    minutes: int
    players: int
    host: str | None
    joined: bool


class RaceJson(RaceCardJson):
    opensAt: int | None
    closesAt: int | None
    isHost: bool
    # Its pacer's target, or 0. A pacer is also among the rows and the players, with no rank.
    pacer: int
    rows: list[RowJson]
    notice: str | None
    series: str | None
    rematch: int | None


def lobby(race: Race, obstacle: NotPosted | None = None) -> LobbyJson:
    return {"race": race.id, "notice": page_text.lobby_not_posted(obstacle)}


def race_card(state: RaceState, player: Player) -> RaceCardJson:
    return {
        "id": state.race.id,
        "title": race_text.title(state.race),
        "phase": state.phase,
        "minutes": state.race.minutes,
        "players": len(state.entrants),
        "host": state.names[state.host.user_id] if state.host else None,
        "joined": state.has_entered(player),
    }


def live_race(state: RaceState, player: Player) -> RaceJson:
    """This runs for every viewer, so it looks at no more rows than it sends."""
    race, contest = state.race, state.race.contest
    rows = state.rows[: _ROWS_WHILE_RACING if state.phase is Phase.RUNNING else _ROWS_AT_REST]
    if (own := state.row_by_user.get(player.user_id)) and own not in rows:
        rows.append(own)
    shown = [row(each, player, state.names) for each in rows]
    if state.pacer:
        _add_pacer(shown, state.pacer)
    return {
        **race_card(state, player),
        "opensAt": millis(contest.opens_at) if contest else None,
        "closesAt": millis(contest.closes_at) if contest else None,
        "isHost": state.is_host(player),
        "pacer": race.pacer,
        "players": len(state.rows) + bool(state.pacer),
        "rows": shown,
        "notice": str(game_text.VOID) if race.is_void else None,
        "series": race_text.series(state),
        "rematch": state.rematch.id if state.rematch else None,
    }


def _add_pacer(rows: list[RowJson], pacer: PacerScore) -> None:
    behind = (n for n, each in enumerate(rows) if each["score"] < pacer.score)
    rows.insert(
        next(behind, len(rows)),
        {
            "name": pacer_text.name(pacer.target),
            "own": False,
            "rank": 0,
            "score": pacer.score,
            "detail": str(pacer_text.BOT),
        },
    )
