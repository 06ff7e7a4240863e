"""The path that every request under `api/` takes: who is asking, may they, and how often."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from aiohttp import hdrs, web

from bot.core.app import App
from bot.core.rate_limits import RateLimiter
from bot.core.refusals import RefusedError
from bot.features.sharing.game_channel import GameChannel
from bot.features.sign_in.admission import OtherPlayerError
from bot.features.sign_in.links import Links
from bot.features.sign_in.model import SignIn, Token
from bot.features.sign_in.rules import SignIns
from bot.features.sign_in.switching import places_of
from bot.i18n import best_language, reading
from bot.i18n.reader import current_reader
from bot.play.players.model import Player
from bot.web import words
from bot.web.admission import SignInStep
from bot.web.errors import problem_of
from bot.web.limits import Limits, address_of
from bot.web.requests import MOST_DIGITS, Fields, read_object
from bot.web.views import Json
from bot.web.views.sign_in import signed_in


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


Handler = Callable[[Call], Awaitable[Json]]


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
    def __init__(
        self, app: App, sign_ins: SignIns, step: SignInStep, routes: Sequence[Route], limits: Limits
    ) -> None:
        self._app = app
        self._sign_ins = sign_ins
        self._step = step
        self._routes = routes
        self._game_channel = GameChannel(app)
        self._requests = RateLimiter(*limits.requests_per_player)
        self._bad_tokens = RateLimiter(*limits.bad_tokens_per_address)

    def add_to(self, router: web.UrlDispatcher, root: str) -> None:
        router.add_post(f"{root}/api/sign-in", _as_json(self._sign_in))
        for each in self._routes:
            path = each.path.replace("{id}", f"{{id:[0-9]{{1,{MOST_DIGITS}}}}}")
            router.add_route(each.method, f"{root}/api/{path}", _as_json(self._guarded(each)))

    async def _sign_in(self, request: web.Request) -> Json:
        await self._app.time.require_confirmed()
        sent = await _fields_of(request)
        with self._counting_refusals(request):
            admission = await self._step(sent, address_of(request))
        sign_in = await self._visit(request, admission.token.text)
        chosen = self._app.languages.of_user(sign_in.player.user_id)
        language, shown = chosen, current_reader().language
        if admission.locale and not chosen:
            language = best_language(admission.locale)
        with reading(language):
            places, now = await places_of(self._app, sign_in), self._app.now()
            answer = signed_in(sign_in, admission.target, places, now, is_kept=admission.is_kept)
            if admission.notice:
                answer["notice"] = str(admission.notice)
            # The page was sent before anybody knew who would read it.
            if language and language is not shown:
                answer["wording"] = {
                    "language": language.code,
                    "messages": words.translated(),
                }
        return {**answer, **admission.more}

    def _guarded(self, route: Route) -> Callable[[web.Request], Awaitable[Json]]:
        async def answer(request: web.Request) -> Json:
            await self._app.time.require_confirmed()
            token = request.headers.get(hdrs.AUTHORIZATION, "").removeprefix("Bearer ")
            sign_in = await self._visit(request, token)
            if not route.in_dms:
                sign_in.require_contests()
            if not route.works_in_overtime:
                sign_in.require_current(self._app.now())
            fields, links = await _fields_of(request), self._sign_ins.links
            return await route.handler(Call(self._app, sign_in, self._game_channel, links, fields))

        return answer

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
        except (RefusedError, OtherPlayerError):
            self._bad_tokens.spend(address_of(request), self._app.now())
            raise


async def _fields_of(request: web.Request) -> Fields:
    body = await request.read()
    return Fields({**request.query, **read_object(body or "{}"), **request.match_info})


def _as_json(
    answer: Callable[[web.Request], Awaitable[Json]],
) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def respond(request: web.Request) -> web.Response:
        try:
            response = web.json_response(await answer(request))
        except ConnectionError:
            # The page left while it was still sending.
            raise web.HTTPBadRequest from None
        except Exception as error:
            response = problem_of(error).response()
        response.headers[hdrs.CACHE_CONTROL] = "no-store"
        return response

    return respond
