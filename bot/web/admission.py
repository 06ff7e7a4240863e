"""The one step in which ways of signing in differ, and the way that browsers take."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.core.app import App
from bot.features.sign_in import admission
from bot.features.sign_in.admission import Keys
from bot.features.sign_in.links import Links, Target, TargetType
from bot.features.sign_in.model import BROWSER_KEY, Token
from bot.i18n import LazyText
from bot.web.requests import Fields, MalformedError
from bot.web.views import Json

_HOME = Target(TargetType.HOME)


@dataclass(frozen=True, slots=True)
class Admission:
    """A token to be checked, and whatever else this way of signing in has to tell the page."""

    token: Token
    target: Target = _HOME
    # Whether the browser keeps it for its next visit.
    is_kept: bool = False
    more: Json = field(default_factory=dict, repr=False)
    # In place of the notice that the token's scope gives.
    notice: LazyText | None = None
    # The player's language, where this way of signing in knows it better than the browser does.
    locale: str | None = None


# It takes what the page sent, and from which address.
SignInStep = Callable[[Fields, int], Awaitable[Admission]]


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
