"""Lobbies. Each route changes the race; its pages and its message in Discord follow."""

from bot.features.pacers.model import NONE
from bot.features.races import access as race_access
from bot.features.races import rules as race_rules
from bot.web.api import Call, route
from bot.web.views.races import LobbyJson, lobby


@route("POST", "races")
async def open_lobby(call: Call) -> LobbyJson:
    return lobby(*await call.game_channel.join_or_open(call.player, call.fields.number("minutes")))


@route("POST", "races/{id}/join")
async def join(call: Call) -> LobbyJson:
    await race_access.require_visible(call.app, call.player, call.id)
    return lobby(await race_rules.join(call.app, call.player, call.id))


@route("POST", "races/{id}/leave")
async def leave(call: Call) -> LobbyJson:
    return lobby(await race_rules.leave(call.app, call.player, call.id))


@route("POST", "races/{id}/minutes")
async def set_minutes(call: Call) -> LobbyJson:
    minutes = call.fields.number("minutes") or 0
    return lobby(await race_rules.set_minutes(call.app, call.player, call.id, minutes))


@route("POST", "races/{id}/pacer")
async def set_pacer(call: Call) -> LobbyJson:
    choice = call.fields.number("pacer") or NONE
    return lobby(await race_rules.set_pacer(call.app, call.player, call.id, choice))


@route("POST", "races/{id}/start")
async def start(call: Call) -> LobbyJson:
    return lobby(await race_rules.start(call.app, call.player, call.id))


@route("POST", "races/{id}/cancel")
async def cancel(call: Call) -> LobbyJson:
    return lobby(await race_rules.cancel(call.app, call.player, call.id))


@route("POST", "races/{id}/rematch")
async def rematch(call: Call) -> LobbyJson:
    await race_access.require_visible(call.app, call.player, call.id)
    return lobby(*await call.game_channel.rematch(call.player, call.id))
