"""The web server in the test's own process, and a page's side of its socket."""

import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager

import aiohttp

from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.rules import open_links
from bot.web.server import Bind, serving
from testkit.signing_in import new_key
from testkit.support import SECRET

PATIENCE = 60


def link_on(reply):
    assert reply.message.ephemeral
    (url,) = (button.url for button in reply.message.buttons if button.url)
    return url


@asynccontextmanager
async def open_site(app, http, *, prefix="", demo_as=None, limits=None, port=0):
    links = await open_links(app, f"http://127.0.0.1{prefix}", secret=SECRET)
    async with serving(
        app, links, Bind("127.0.0.1", port), demo_as=demo_as, limits=limits
    ) as bound:
        yield Site(http, links, bound, prefix)


class Site:
    """Where a token is wanted, a link will do: a browser of its own opens it the first time."""

    def __init__(self, http, links, port, prefix):
        self.http, self.links, self.port = http, links, port
        self.origin = f"http://127.0.0.1:{port}"
        self.address = f"{self.origin}{prefix}/"
        self._keys, self._admitted = defaultdict(new_key), {}

    def token(self, who, view):
        return self.links.token(who, Target(TargetType.GAME, view.record.id))

    def race_token(self, who, race):
        return self.links.token(who, Target(TargetType.RACE, race.id))

    def url(self, who, view):
        return f"{self.address}#{self.token(who, view)}"

    def home_token(self, who):
        return self.links.token(who, Target(TargetType.HOME))

    async def call(self, token, method, path, **body):
        """A route's status and its JSON."""
        token, _ = await self._entered(token)
        async with self.http.request(
            method,
            f"{self.address}api/{path}",
            headers={"Authorization": f"Bearer {token}"},
            json=body or None,
        ) as response:
            return response.status, await response.json()

    async def get(self, token, path):
        status, answer = await self.call(token, "GET", path)
        assert status == 200, answer
        return answer

    async def post(self, token, path, **body):
        status, answer = await self.call(token, "POST", path, **body)
        assert status == 200, answer
        return answer

    async def sign_in(self, link=None, **body):
        body = {"link": link, "spare": self._keys[link], **body}
        async with self.http.post(f"{self.address}api/sign-in", json=body) as response:
            return response.status, await response.json()

    async def _entered(self, token):
        """The token to send, and what its link was made for."""
        if token.startswith("s") and token not in self._admitted:
            status, answer = await self.sign_in(token)
            if status == 200:
                self._admitted[token] = answer["token"], answer["open"]
        return self._admitted.get(token, (token, None))

    async def connect(self, token, watch=None, *, reconnecting=False, **options):
        token, target = await self._entered(token)
        # A token that is refused has no target, and any will do.
        watch = watch or target or {"game": 1}
        wire = Wire(await self.http.ws_connect(f"{self.address}socket", **options))
        await wire.socket.send_json({"token": token, "watch": watch, "reconnecting": reconnecting})
        wire.first = await wire.next()
        return wire


class Wire:
    def __init__(self, socket):
        self.socket = socket

    async def next(self, wanted=lambda message: True):
        async with asyncio.timeout(PATIENCE):
            while not wanted(message := await self.socket.receive_json()):
                pass
        return message

    async def do(self, what, revision, **more):
        """Returns the state that answers it, or the refusal."""
        await self.socket.send_json({"do": what, "revision": revision, **more})
        return await self.next(lambda message: "answer" in message or message["type"] == "refusal")

    async def close_code(self):
        async with asyncio.timeout(PATIENCE):
            while (message := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
                pass
        return message.data
