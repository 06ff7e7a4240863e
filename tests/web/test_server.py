"""Headers, paths and limits."""

import asyncio
import re

import aiohttp
import pytest

from bot.web.limits import Limits
from engine import play_greedy
from testkit.support import open_daily, player
from tests.web.site import PATIENCE, Wire

ANN, BOB = player(1), player(2)


@pytest.fixture
async def view(app):
    return await open_daily(app, ANN)


async def test_a_port_that_asyncio_closes_is_opened_again(serve, monkeypatch):
    loop, sockets = asyncio.get_running_loop(), asyncio.Queue()
    start_serving = loop._start_serving  # noqa: SLF001

    def start(factory, listening, *rest):
        start_serving(factory, listening, *rest)
        sockets.put_nowait(listening)

    monkeypatch.setattr("bot.web.listener.LOOK_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(loop, "_start_serving", start)
    site = await serve()
    # As the loop on Windows does: it closes the socket, and the server is not told.
    loop._stop_serving(sockets.get_nowait())  # noqa: SLF001
    with monkeypatch.context() as like_windows:
        like_windows.setattr(loop, "_stop_serving", lambda each: each.close())
        await asyncio.wait_for(sockets.get(), 10)
    assert await status(site) == 200


async def status(site, path="", **options):
    async with site.http.get(site.address + path, **options) as response:
        return response.status


@pytest.mark.parametrize("path", ["", "api/home", "missing"])
async def test_every_answer_carries_the_policy(site, http, path):
    async with http.get(site.address + path) as response:
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self' 'sha256-")
        assert not re.search(r"unsafe|\*|http|data:", policy)
        assert response.headers["Referrer-Policy"] == "no-referrer"


async def static_folder(site):
    async with site.http.get(site.address) as response:
        assert response.headers["Cache-Control"] == "no-cache"
        return re.search(r"static/[0-9a-f]+", await response.text())[0]


async def test_a_proxy_may_keep_the_prefix_or_strip_it(serve, http):
    site = await serve(prefix="/games/apple")
    folder = await static_folder(site)
    for root in (site.address, f"{site.origin}/"):
        async with http.get(f"{root}{folder}/main.js") as response:
            assert response.content_type == "text/javascript"
            assert response.headers["Content-Encoding"] == "gzip"
            assert "immutable" in response.headers["Cache-Control"]
            tag = response.headers["ETag"]
        async with http.get(f"{root}api/home") as response:
            assert (await response.json())["error"]["code"] == "not_signed_in"
    assert await status(site, f"{folder}/main.js", headers={"If-None-Match": tag}) == 304


async def test_only_the_pages_files_are_served(site, http):
    folder = await static_folder(site)
    paths = (f"{folder}/", f"{folder}/..%2Fserver.py", "static/0123456789ab/main.js", "index.html")
    for path in paths:
        assert await status(site, path) == 404


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 500,
        "null",
        '{"do": "move", "revision": 0, "move": [1, 1, 1]}',
        '{"do": "move", "revision": 0, "move": [1, 1, 1, 2.0]}',
        '{"do": "finish"}',
        '{"do": ["finish"], "revision": 0}',
    ],
)
async def test_a_malformed_message_ends_the_connection(site, view, text):
    wire = await site.connect(site.token(ANN, view))
    await wire.socket.send_str(text)
    assert await wire.close_code() == 1008


async def test_sizes_are_limited(site, view):
    wire = await site.connect(site.token(ANN, view))
    await wire.socket.send_json({"do": "finish", "revision": 0, "padding": "x" * 2048})
    assert await wire.close_code() == 1009
    assert (await site.connect(site.token(ANN, view))).first["game"]["result"] is None
    assert (await site.call(site.token(ANN, view), "POST", "practice", pad="x" * 2048))[0] == 413
    assert await status(site, headers={"X-Padding": "x" * 9000}) == 400


async def test_messages_are_rationed_per_player_and_none_is_half_played(serve, view, clock):
    site = await serve(limits=Limits(messages_per_player=(3, 1)))
    moves = play_greedy(view.game.board).moves
    wire = await site.connect(site.token(ANN, view))
    answers = [await wire.do("move", number, move=moves[number]) for number in range(3)]
    assert [each["type"] for each in answers] == ["state", "state", "refusal"]
    assert not answers[-1]["final"]
    assert (await site.connect(site.token(ANN, view))).first["type"] == "refusal"
    clock.advance(seconds=1)
    assert (await site.connect(site.token(ANN, view))).first["game"]["revision"] == 2


async def test_bad_tokens_are_rationed_per_address_as_the_proxy_names_it(serve, view, clock):
    site = await serve(limits=Limits(bad_tokens_per_address=(2, 1)))

    async def statuses(*hops):
        return [await status(site, "api/help", headers={"X-Forwarded-For": each}) for each in hops]

    assert await statuses("192.0.2.1", "192.0.2.1:80", "192.0.2.9, 192.0.2.1") == [401, 401, 429]
    assert await statuses("2001:db8::1", "[2001:db8::2]:80", "2001:db8::3") == [401, 401, 429]
    assert await statuses("192.0.2.2", "nonsense", "", "") == [401, 401, 401, 429]
    assert await site.get(site.token(ANN, view), "help")
    assert await status(site) == 200
    clock.advance(seconds=1)
    assert await statuses("192.0.2.1") == [401]


async def test_requests_are_rationed_per_player(serve, app, view):
    site = await serve(limits=Limits(requests_per_player=(2, 1)))
    # Signing in is the first request.
    token = site.token(ANN, view)
    answers = [await site.call(token, "GET", "help") for _ in range(2)]
    assert [status for status, _ in answers] == [200, 429]
    assert await site.get(site.token(BOB, await open_daily(app, BOB)), "help")


async def test_sockets_are_limited_per_player_and_per_address_until_signed_in(serve, app, view):
    site = await serve(limits=Limits(sockets_per_player=2, unsigned_sockets_per_address=1))
    _, _, third = wires = [await site.connect(site.token(ANN, view)) for _ in range(3)]
    assert [wire.first["type"] for wire in wires] == ["state", "state", "refusal"]
    assert await third.close_code() == 1013

    bobs = site.token(BOB, await open_daily(app, BOB))
    async with site.http.ws_connect(f"{site.address}socket"):
        assert (await site.connect(bobs)).first["code"] == "too_much"
        elsewhere = await site.connect(bobs, headers={"X-Forwarded-For": "192.0.2.1"})
    assert elsewhere.first["type"] == "state"


async def test_a_crowd_at_one_address_all_get_in(site, app):
    tokens = [site.token(player(n), await open_daily(app, player(n))) for n in range(1, 71)]
    script = f"{await static_folder(site)}/main.js"

    async def visit(token):
        assert [await status(site, path) for path in ("", *[script] * 10)] == [200] * 11
        assert (await site.sign_in(token))[0] == 200
        return await site.connect(token)

    wires = await asyncio.gather(*map(visit, tokens))
    assert [wire.first["type"] for wire in wires] == ["state"] * 70


async def test_connections_are_limited(serve, view):
    site = await serve(limits=Limits(connections=1))
    wire = await site.connect(site.token(ANN, view))
    with pytest.raises(aiohttp.ClientConnectionError):
        await status(site)
    assert (await wire.do("finish", 0))["game"]["result"]


async def test_silent_connections_are_dropped(serve, http):
    site = await serve(limits=Limits(silent_seconds=0.5))
    assert await Wire(await http.ws_connect(f"{site.address}socket")).close_code() == 1008
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    assert await asyncio.wait_for(reader.read(), PATIENCE) == b""
    writer.close()
