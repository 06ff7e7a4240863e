"""Answering each request in its reader's language and time zone."""

import re
from zoneinfo import ZoneInfo

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.i18n import Medium, best_language, reading
from bot.play.places.zones import is_zone

_LANGUAGE_RANGE = re.compile(r"\s*([\w-]+)\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?", re.IGNORECASE)


@web.middleware
async def in_browser_language(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A socket lives inside its request, so this covers every frame too.

    The page's script names its language and zone in the address of each request that it makes.
    """
    wanted = accepted_languages(request.headers.get(hdrs.ACCEPT_LANGUAGE, ""))
    language = best_language(request.query.get("language"), *wanted)
    name = request.query.get("zone")
    zone = ZoneInfo(name) if name and is_zone(name) else None
    with reading(language, Medium.PLAIN, zone=zone):
        return await handler(request)


def accepted_languages(header: str) -> list[str]:
    """The tags of an Accept-Language header, most wanted first. A malformed one is left out."""
    ranges = filter(None, map(_LANGUAGE_RANGE.fullmatch, header.split(",")))
    weights = {match[1]: float(match[2] or 1) for match in ranges}
    return sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])
