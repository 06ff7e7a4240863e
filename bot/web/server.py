"""The HTTP server. It runs on the caller's event loop, beside the bot."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple, cast
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.core.app import App
from bot.features.activity.rules import Activity
from bot.features.sign_in.links import Links
from bot.play.players.model import Player
from bot.web.activity import frame_ancestors
from bot.web.api import Api
from bot.web.assets import Assets
from bot.web.demo import own_page_only
from bot.web.languages import in_browser_language
from bot.web.limits import Limits, make_room_for
from bot.web.listener import listening
from bot.web.routes import ROUTES
from bot.web.socket_handler import SocketHandler

_POLICY = (
    "default-src 'none'",
    "script-src 'self' {loader}",
    *(f"{kind}-src 'self'" for kind in ("style", "img", "font", "connect")),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors {ancestors}",
    # The browser itself then refuses to turn any string, such as a name, into markup.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "applegame",
}
# The page calls itself offline after 12 seconds of silence.
PULSE_SECONDS = 5
# The demo shares its database with terminals, whose moves nothing announces.
_DEMO_PULSE_SECONDS = 1
_SHUTDOWN_SECONDS = 2

log = logging.getLogger(__name__)
# A visitor's broken request is answered with a 400. It is no fault of ours, so is not logged.
log.addFilter(
    lambda each: not (each.exc_info and isinstance(each.exc_info[1], HttpProcessingError))
)


class Bind(NamedTuple):
    host: str
    port: int


@asynccontextmanager
async def serving(
    app: App,
    links: Links,
    bind: Bind,
    *,
    demo_as: Player | None = None,
    limits: Limits | None = None,
) -> AsyncIterator[int]:
    """Serve the page while the block runs. Yields the port."""
    limits = limits or Limits()
    most_connections = make_room_for(limits.connections)
    runner = web.AppRunner(
        application(app, links, demo_as, limits),
        access_log=None,
        logger=log,
        keepalive_timeout=limits.silent_seconds,
        shutdown_timeout=_SHUTDOWN_SECONDS,
        max_line_size=limits.header_bytes,
        max_field_size=limits.header_bytes,
    )
    await runner.setup()

    def connection() -> asyncio.Protocol:
        assert runner.server
        has_room = len(runner.server.connections) < most_connections
        return runner.server() if has_room else _HangUp()

    try:
        async with listening(connection, *bind) as port:
            yield port
    finally:
        await runner.cleanup()


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        cast(asyncio.Transport, transport).abort()


def application(app: App, links: Links, demo_as: Player | None, limits: Limits) -> web.Application:
    site = web.Application(middlewares=[in_browser_language], client_max_size=limits.message_bytes)
    if demo_as:
        site.middlewares.append(own_page_only)
    api = Api(app, links, limits, demo_as)
    sockets = SocketHandler(app, limits, _DEMO_PULSE_SECONDS if demo_as else PULSE_SECONDS)
    assets = Assets(has_lasting_address=links.is_lasting)
    # A proxy may pass the public address's path on, or strip it.
    for root in {"", urlsplit(links.address or "").path}:
        site.router.add_get(f"{root}/", assets.serve_index)
        site.router.add_get(f"{root}/{assets.folder}/{{name:.+}}", assets.serve_static)
        site.router.add_get(f"{root}/socket", sockets.enter)
        api.add_to(site.router, root, ROUTES)
    policy_with = partial("; ".join(_POLICY).format, loader=assets.loader_hash)

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        # The bot learns whether the Activity is on only after the server has started.
        policy = policy_with(ancestors=frame_ancestors(app.part(Activity)))
        response.headers.update(_HEADERS | {"Content-Security-Policy": policy})

    site.on_response_prepare.append(add_headers)
    site.on_shutdown.append(sockets.close_all)
    return site
