"""The page's files. They are read once, so no request names a path on disk."""

import gzip
import hashlib
import html
import json
from importlib.resources import files
from string import Template

from aiohttp import web

from bot.text import page

_FONT = "OrchardSans-Bold.otf"
# Not `mimetypes`: it asks the Windows registry, which may call JavaScript plain text.
_TYPES = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "svg": "image/svg+xml",
    "otf": "font/otf",
}


class Asset:
    def __init__(self, name: str, body: bytes) -> None:
        self._body = body
        self._packed = gzip.compress(body)
        self._tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
        self._type = _TYPES[name.rpartition(".")[2]]

    async def serve(self, request: web.Request) -> web.Response:
        # Always checked, so that an upgraded bot never meets last week's script.
        headers = {"ETag": self._tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == self._tag:
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self._type
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self._packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self._body, headers=headers)


def load_assets(*, demo: bool) -> dict[str, Asset]:
    """By path, from the page's own address."""
    home = files("bot.web")
    static = [*home.joinpath("static").iterdir(), files("bot.render") / "fonts" / _FONT]
    assets = {
        f"static/{file.name}": Asset(file.name, file.read_bytes())
        for file in static
        if file.name.rpartition(".")[2] in _TYPES
    }
    index = Template(home.joinpath("index.html").read_text(encoding="utf-8")).substitute(
        {name: html.escape(text) for name, text in page.WORDS.items()},
        words=json.dumps(page.WORDS, ensure_ascii=False).replace("<", "\\u003c"),
        mode="demo" if demo else "linked",
    )
    return assets | {"": Asset("index.html", index.encode())}
