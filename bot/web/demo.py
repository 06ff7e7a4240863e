"""What `applegame demo` adds: whoever opens the page on this computer is signed in."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.core.app import App
from bot.features.sign_in import admission
from bot.play.players.model import Player
from bot.web.admission import Admission, SignInStep
from bot.web.requests import Fields
from bot.web.text import replies as page_text

_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)


def sign_in_as(app: App, player: Player) -> SignInStep:
    """It ignores any stored key, so a demo that is restarted with another name shows that."""

    async def step(_sent: Fields, _address: int) -> Admission:
        return Admission(await admission.issue(app, player))

    return step


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site open in the same browser can reach localhost, or point its own name at it."""
    host = request.headers.get("Host", "")
    is_ours = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
    # An image or a frame sends no Origin. A link from another site may still open the page.
    is_embedded = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if not (_LOOPBACK_HOST.fullmatch(host) and is_ours) or (is_embedded and request.path != "/"):
        return web.Response(status=403, text=str(page_text.LOCAL_ONLY))
    return await handler(request)
