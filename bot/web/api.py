"""The path that every request under `api/` takes: who is asking, may they, and how often."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Literal

from aiohttp import hdrs, web

from bot.core.app import App
from bot.core.rate_limits import RateLimiter
from bot.core.refusals import RefusedError
from bot.features.activity.rules import Activity
from bot.features.sharing.game_channel import GameChannel
from bot.features.sign_in.admission import issue
from bot.features.sign_in.links import Links
from bot.features.sign_in.model import SignIn, Token
from bot.features.sign_in.rules import SignIns
from bot.play.players.model import Player
from bot.web.activity import LoginLimiter, admit_visitor
from bot.web.admission import Admission, admit_browser
from bot.web.errors import problem_of
from bot.web.limits import Limits, address_of
from bot.web.requests import MOST_DIGITS, Fields, read_object
from bot.web.views.sign_in import SignInJson, signed_in


@dataclass(frozen=True, slots=True)
class Call:
    """One request by a signed-in player: the argument of every route."""

    app: App
    sign_in: SignIn
    game_channel: GameChannel
    links: Links
    # From the path, and from the query string or the JSON body.
    fields: Fields

    @property
    def player(self) -> Player:
        return self.sign_in.player

    @property
    def id(self) -> int:
        return self.fields.number("id") or 0


Handler = Callable[[Call], Awaitable[object]]


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    in_dms: bool
    handler: Handler

    @property
    def works_in_overtime(self) -> bool:
        """A sign-in that has run out may look and sign out, but may begin nothing."""
        return self.method == "GET" or self.path == "sign-out"


ROUTES: list[Route] = []


def route(
    method: Literal["GET", "POST"], path: str, *, in_dms: bool = False
) -> Callable[[Handler], Handler]:
    """Declare a route under `api/`, which a link from a direct message opens only if `in_dms`."""

    def declare(handler: Handler) -> Handler:
        ROUTES.append(Route(method, path, in_dms, handler))
        return handler

    return declare


class Api:
    def __init__(self, app: App, links: Links, limits: Limits, demo_as: Player | None) -> None:
        self._app = app
        self._links = links
        self._sign_ins = app.part(SignIns)
        self._demo_as = demo_as
        self._game_channel = GameChannel(app)
        self._logins = LoginLimiter(app, limits)
        self._requests = RateLimiter(*limits.requests_per_player)
        self._bad_tokens = RateLimiter(*limits.bad_tokens_per_address)

    def add_to(self, router: web.UrlDispatcher, root: str, routes: Sequence[Route]) -> None:
        router.add_get(f"{root}/api/activity", partial(_respond, self._client_id))
        router.add_post(f"{root}/api/sign-in", partial(_respond, self._sign_in))
        for each in routes:
            path = each.path.replace("{id}", f"{{id:[0-9]{{1,{MOST_DIGITS}}}}}")
            answer = partial(self._call, each)
            router.add_route(each.method, f"{root}/api/{path}", partial(_respond, answer))

    async def _client_id(self, _: web.Request) -> dict[str, str]:
        """The Activity needs it to greet Discord's client, before anybody has signed in."""
        return {"clientId": str(self._app.part(Activity).required_login().client_id)}

    async def _sign_in(self, request: web.Request) -> SignInJson:
        await self._app.time.require_confirmed()
        sent = await _fields_of(request)
        admission = await self._admit(request, sent)
        sign_in = await self._visit(request, admission.token.text)
        return await signed_in(self._app, sign_in, admission)

    async def _admit(self, request: web.Request, sent: Fields) -> Admission:
        if self._demo_as:
            # Any stored key is ignored, so a demo that is restarted with another name shows that.
            return Admission(await issue(self._app, self._demo_as))
        if sent.text("code") is not None:
            return await admit_visitor(self._app, self._logins, sent, address_of(request))
        with self._counting_refusals(request):
            return await admit_browser(self._app, self._links, sent)

    async def _call(self, route: Route, request: web.Request) -> object:
        await self._app.time.require_confirmed()
        token = request.headers.get(hdrs.AUTHORIZATION, "").removeprefix("Bearer ")
        sign_in = await self._visit(request, token)
        if not route.in_dms:
            sign_in.require_contests()
        if not route.works_in_overtime:
            sign_in.require_current(self._app.now())
        sent = await _fields_of(request)
        return await route.handler(Call(self._app, sign_in, self._game_channel, self._links, sent))

    async def _visit(self, request: web.Request, token: str) -> SignIn:
        with self._counting_refusals(request):
            sign_in = await self._sign_ins.verify(Token.read(token))
        self._requests.spend(sign_in.player.user_id, self._app.now())
        await self._sign_ins.visit(sign_in)
        return sign_in

    @contextmanager
    def _counting_refusals(self, request: web.Request) -> Iterator[None]:
        """A good token gets in however many bad ones have come from its address."""
        try:
            yield
        except RefusedError:
            self._bad_tokens.spend(address_of(request), self._app.now())
            raise


async def _fields_of(request: web.Request) -> Fields:
    body = await request.read()
    return Fields({**request.query, **read_object(body or "{}"), **request.match_info})


async def _respond(
    answer: Callable[[web.Request], Awaitable[object]], request: web.Request
) -> web.Response:
    try:
        response = web.json_response(await answer(request))
    except ConnectionError:
        # The page left while it was still sending.
        raise web.HTTPBadRequest from None
    except Exception as error:
        code, message, status = problem_of(error)
        response = web.json_response({"error": {"code": code, "message": message}}, status=status)
    response.headers[hdrs.CACHE_CONTROL] = "no-store"
    return response
