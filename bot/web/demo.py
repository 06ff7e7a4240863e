"""`applegame demo` signs in whoever opens its page, so only this computer may."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.web.text import replies as page_text

_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)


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
