"""Lobbies. Each route changes the race; its pages and its message in Discord follow."""

from bot.features.races import access as race_access
from bot.features.races import rules as race_rules
from bot.features.races.model import Race
from bot.features.sharing.game_channel import NotPosted
from bot.web.api import Call, route
from bot.web.text import replies as page_text
from bot.web.views import Json


@route("POST", "races")
async def open_lobby(call: Call) -> Json:
    return race_answer(*await call.game_channel.open_lobby(call.player, _minutes(call)))


@route("POST", "races/{id}/join")
async def join(call: Call) -> Json:
    await race_access.require_visible(call.app, call.player, call.id)
    return race_answer(await race_rules.join(call.app, call.player, call.id))


@route("POST", "races/{id}/leave")
async def leave(call: Call) -> Json:
    return race_answer(await race_rules.leave(call.app, call.player, call.id))


@route("POST", "races/{id}/minutes")
async def set_minutes(call: Call) -> Json:
    return race_answer(await race_rules.set_minutes(call.app, call.player, call.id, _minutes(call)))


@route("POST", "races/{id}/start")
async def start(call: Call) -> Json:
    return race_answer(await race_rules.start(call.app, call.player, call.id))


@route("POST", "races/{id}/cancel")
async def cancel(call: Call) -> Json:
    return race_answer(await race_rules.cancel(call.app, call.player, call.id))


@route("POST", "races/{id}/rematch")
async def rematch(call: Call) -> Json:
    await race_access.require_visible(call.app, call.player, call.id)
    return race_answer(*await call.game_channel.rematch(call.player, call.id))


def _minutes(call: Call) -> int:
    minutes = call.fields.number("minutes")
    return race_rules.ORIGINAL_MINUTES if minutes is None else minutes


def race_answer(race: Race, obstacle: NotPosted | None = None) -> Json:
    return {"race": race.id, "notice": page_text.lobby_not_posted(obstacle)}
