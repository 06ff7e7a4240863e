"""Signing out, and signing in elsewhere. Signing in comes before any route, in `bot/web/api.py`."""

from typing import TypedDict

from bot.features.sign_in import admission
from bot.features.sign_in import rules as sign_in_rules
from bot.web.api import Call, route


class FreshLinkJson(TypedDict):
    # What follows the `#`.
    link: str


@route("POST", "sign-out", in_dms=True)
async def sign_out(call: Call) -> dict[str, str]:
    await sign_in_rules.sign_out(call.app, call.sign_in)
    return {}


@route("POST", "another-browser", in_dms=True)
async def another_browser(call: Call) -> FreshLinkJson:
    return {"link": await admission.another_link(call.app, call.links, call.sign_in)}
