"""Signing out. Signing in comes before any route, in `bot/web/api.py`."""

from bot.features.sign_in import rules as sign_in_rules
from bot.features.sign_in.links import Scope
from bot.web.api import Call, route


@route("POST", "sign-out", Scope.PRACTICE)
async def sign_out(call: Call) -> dict[str, str]:
    await sign_in_rules.sign_out(call.app, call.sign_in)
    return {}
