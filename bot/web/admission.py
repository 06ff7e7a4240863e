"""What any way of signing in comes to, and the way that browsers take."""

from typing import NamedTuple

from bot.core.app import App
from bot.features.activity.rules import Visitor
from bot.features.sign_in import admission
from bot.features.sign_in.admission import Keys
from bot.features.sign_in.links import Links, Target, TargetType
from bot.features.sign_in.model import BROWSER_KEY, Token
from bot.web.requests import Fields, MalformedError

_HOME = Target(TargetType.HOME)


class Admission(NamedTuple):
    """A token to be checked, and how it was come by."""

    token: Token
    target: Target = _HOME
    # Whether the browser keeps it for its next visit.
    is_kept: bool = False
    # In the Activity, what Discord says of the player.
    visitor: Visitor | None = None


async def admit_browser(app: App, links: Links, sent: Fields) -> Admission:
    """By a `link`, or else to the `place` that its address names, or else to its `last` one."""
    keys = Keys(_key(sent, "key"), _key(sent, "spare"))
    if link := sent.text("link"):
        ticket = links.read(link)
        token = await admission.redeem(app, ticket, keys, switch=sent.flag("switch"))
        return Admission(token, ticket.target, is_kept=True)
    named = sent.text("place")
    # A place's id is sent as text, because it is too long for a number in JavaScript.
    place = named or sent.text("last") or ""
    server_id = int(place) if place.isascii() and place.isdigit() else None
    return Admission(await admission.resume(app, keys, server_id, or_any=not named), is_kept=True)


def _key(sent: Fields, name: str) -> str | None:
    key = sent.text(name)
    if key is not None and not BROWSER_KEY.fullmatch(key):
        raise MalformedError
    return key
