"""The page's files. They are read once, so no request names a path on disk."""

import base64
import gzip
import hashlib
import html
import json
import re
from importlib.resources import files
from pathlib import Path
from string import Template

from aiohttp import web

from bot.features.sign_in import text as sign_in_text
from bot.i18n import Language, _
from bot.i18n.reader import current_reader
from bot.web.wording import translations

_HOME = Path(__file__).parent
_FONT = "OrchardSans-Bold.otf"
# It goes into the HTML itself, so that it can report a script that failed to load.
_LOADER = "loader.js"
# Not `mimetypes`: it asks the Windows registry, which may call JavaScript plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
}
# Only a comment that starts its line: the page has no string that spans lines, so this is in none.
_COMMENT = re.compile(rb"^ *(?:/\*.*?\*/|//[^\n]*)", re.MULTILINE | re.DOTALL)
_CACHED_FOR_GOOD = "public, max-age=31536000, immutable"
_ALWAYS_CHECKED = "no-cache"


class Asset:
    def __init__(self, name: str, body: bytes, caching: str) -> None:
        self._body = body
        self._packed = gzip.compress(body)
        self._tag = f'W/"{_fingerprint(body)}"'
        self._type = _TYPES[Path(name).suffix]
        self._caching = caching

    def response_to(self, request: web.Request) -> web.Response:
        headers = {"ETag": self._tag, "Cache-Control": self._caching, "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == self._tag:
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self._type
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self._packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self._body, headers=headers)


class Assets:
    """The static files share one folder, named by a hash of them all.

    So modules import each other by plain relative paths, and an upgraded bot never meets last
    week's script. The HTML names that folder and carries the page's words.
    """

    def __init__(self, *, has_lasting_address: bool = True) -> None:
        bodies = {
            path.relative_to(_HOME / "static").as_posix(): _without_comments(path)
            for path in (_HOME / "static").rglob("*")
            if path.suffix in _TYPES
        }
        bodies[_FONT] = (files("bot.render") / "fonts" / _FONT).read_bytes()
        # A browser hashes an inline script with its line endings as LF.
        self._loader = bodies.pop(_LOADER, b"").decode().replace("\r\n", "\n")
        listing = "".join(f"{name} {_fingerprint(body)}\n" for name, body in sorted(bodies.items()))
        self.folder = f"static/{_fingerprint(listing.encode())}"
        self._static = {name: Asset(name, body, _CACHED_FOR_GOOD) for name, body in bodies.items()}
        self._template = Template((_HOME / "index.html").read_text(encoding="utf-8"))
        self._address_changed = "" if has_lasting_address else sign_in_text.ADDRESS_CHANGED
        self._indexes: dict[Language, Asset] = {}

    @property
    def loader_hash(self) -> str:
        """How the content security policy names the one inline script."""
        digest = hashlib.sha256(self._loader.encode()).digest()
        return f"'sha256-{base64.b64encode(digest).decode()}'"

    async def serve_static(self, request: web.Request) -> web.Response:
        if asset := self._static.get(request.match_info["name"]):
            return asset.response_to(request)
        raise web.HTTPNotFound

    async def serve_index(self, request: web.Request) -> web.Response:
        language = current_reader().language
        if language not in self._indexes:
            body = self._render(language).encode()
            self._indexes[language] = Asset("index.html", body, _ALWAYS_CHECKED)
        response = self._indexes[language].response_to(request)
        response.headers["Vary"] += ", Accept-Language"
        return response

    def _render(self, language: Language) -> str:
        words = {
            "name": _("Apple Game"),
            "needsScript": _("This page needs JavaScript."),
            "connecting": _("Connecting…"),
            "loadFailed": _("The page did not load in full. Trying again…"),
            "loadStopped": _(
                "The game could not be loaded. Reload the page to try again. If you are inside "
                "Discord, play in a browser instead, by the link that <code>/daily</code> gives "
                "you."
            ),
            "addressChanged": str(self._address_changed),
        }
        preloads = (
            f'<link rel="modulepreload" href="{self.folder}/{name}">'
            for name in sorted(self._static)
            if name.endswith(".js") and not name.startswith("lazy/")
        )
        return self._template.substitute(
            {key: html.escape(text) for key, text in words.items()},
            messages=json.dumps(translations(language), ensure_ascii=False).replace("<", "\\u003c"),
            language=language.code,
            static=self.folder,
            preloads="\n".join(preloads),
            loader=f"<script>{self._loader}</script>",
        )


def _without_comments(path: Path) -> bytes:
    """The types and comments are a sixth of the download. Every line keeps its number."""
    source = path.read_bytes()
    if path.suffix not in (".js", ".css"):
        return source
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


def _fingerprint(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:12]
