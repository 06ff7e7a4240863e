"""Opening a game, and sharing a result. Moves go through the socket."""

from typing import NotRequired, TypedDict

from bot.core.refusals import RefusedError
from bot.core.text import names
from bot.features.home.page_state import page_state_of
from bot.features.pacers.model import USUAL
from bot.features.practice import rules as practice_rules
from bot.features.sharing import rules as sharing_rules
from bot.features.sharing.text import card_lines, card_message
from bot.play.contests import scheduled
from bot.play.games.active_game import open_scheduled
from bot.play.games.views import GameView
from bot.play.kinds import Kind
from bot.play.refusals import PlayReason
from bot.web.api import Call, route
from bot.web.text import replies as page_text
from bot.web.views import millis
from bot.web.views.sign_in import GameTargetJson, PathTargetJson
from bot.web.views.socket import StateJson, state


class OpenedJson(GameTargetJson):
    # Only when a clock has just started, so that the board need not wait for a socket.
    state: NotRequired[StateJson]
    now: NotRequired[int]


class SharedJson(TypedDict):
    posted: bool
    message: str
    # To paste, if it was not posted.
    text: str


@route("POST", "today/{kind}")
async def open_today(call: Call) -> OpenedJson | PathTargetJson:
    """A hidden board leads to its Start screen. Starting it sends the board with the answer."""
    kind, start = scheduled_kind(call, "kind"), call.fields.flag("start")
    may_start = is_in_time(call) and start
    try:
        view = await open_scheduled(call.app, call.player, kind, start=may_start)
    except RefusedError as refusal:
        if refusal.reason is PlayReason.NOT_STARTED:
            return {"path": f"/start/{kind}"}
        raise
    return await with_board(call, view) if start else {"game": view.record.id}


@route("POST", "practice", in_dms=True)
async def begin_practice(call: Call) -> OpenedJson:
    stars, timed = call.fields.number("stars"), call.fields.flag("timed")
    pacer = call.fields.number("pacer")
    view = await practice_rules.begin(
        call.app, call.player, stars=stars, timed=timed, pacer=USUAL if pacer is None else pacer
    )
    return await with_board(call, view) if timed else {"game": view.record.id}


@route("POST", "games/{id}/share", in_dms=True)
async def share(call: Call) -> SharedJson:
    view, streak = await sharing_rules.result_to_share(call.app, call.player, call.id)
    obstacle = await call.game_channel.share(call.player, view, streak)
    text = card_message(view, names.of(call.player), card_lines(view, streak))
    return {"posted": obstacle is None, "message": page_text.shared(obstacle), "text": text}


async def with_board(call: Call, view: GameView) -> OpenedJson:
    now = call.app.now()
    shown = await page_state_of(call.app, call.sign_in, view)
    return {
        "game": view.record.id,
        "state": state(shown, None, call.player, now),
        "now": millis(now),
    }


def is_in_time(call: Call) -> bool:
    """A late request starts no clock: its player may have left, or have pressed it yesterday."""
    start_by = call.fields.number("startBy")
    return start_by is None or millis(call.app.now()) <= start_by


def scheduled_kind(call: Call, field: str) -> Kind:
    return call.fields.choice(field, {str(kind): kind for kind in scheduled.kinds()}) or Kind.DAILY
