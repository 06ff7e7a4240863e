"""`applegame demo`, and the settings that turn the drag board on."""

import asyncio
import os
import re
import socket
import sys
from pathlib import Path

import pytest

from bot.cli.errors import CommandError
from bot.cli.main import main
from bot.cli.settings import load_settings
from bot.play.players.local import local_player
from engine import Board, play_greedy
from engine.notation import move_name
from tests.web.site import PATIENCE, Site


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("APPLEGAME_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("APPLEGAME_DB", str(tmp_path / "local.db"))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    monkeypatch.chdir(tmp_path)


def applegame(*arguments):
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-m", "bot.cli", *arguments)
    return asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, stderr=pipe)


async def test_the_demo_and_the_terminal_share_a_game(http):
    demo = await applegame("demo", "--port", "0", "--as", "Ada")
    try:
        greeting = (await asyncio.wait_for(demo.stdout.readline(), PATIENCE)).decode()
        port = re.match(r"Open http://127\.0\.0\.1:(\d+)/ to play as Ada", greeting)[1]
        site = Site(http, None, port, "")
        token = (await site.sign_in(None))[1]["token"]
        wire = await site.connect(token, await site.post(token, "today/daily"))
        move = play_greedy(Board(bytes(wire.first["game"]["start"]))).moves[0]
        terminal = await applegame("play", "--as", "ada")
        await terminal.communicate(f"{move_name(move)}\n".encode())
        await wire.next(lambda state: state.get("game", {}).get("moves") == [list(move)])
    finally:
        demo.terminate()
        _, errors = await demo.communicate()
    assert (demo.returncode, errors) == (0, b"")


def test_a_taken_or_impossible_port_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["demo", "--port", str(taken.getsockname()[1])]) == 1
    assert capsys.readouterr().err.endswith("using that port. Choose another with --port.\n")
    with pytest.raises(SystemExit):
        main(["demo", "--port", "70000"])
    assert "from 0 to 65,535, not '70000'" in capsys.readouterr().err


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.example", "Origin": "http://localhost.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
async def test_other_sites_pages_cannot_use_the_demo(serve, http, headers):
    site = await serve(demo_as=local_player("Ada"))
    for method, path in (
        ("POST", "api/sign-in"),
        ("GET", "api/leaderboard"),
        ("GET", "socket"),
    ):
        async with http.request(method, site.address + path, headers=headers) as response:
            assert response.status == 403
    async with http.post(f"{site.address}api/sign-in", headers={"Origin": site.origin}) as response:
        assert response.status == 200


@pytest.mark.parametrize(
    ("given", "bind"),
    [
        ("", ("127.0.0.1", 8710)),
        ("9000", ("127.0.0.1", 9000)),
        (":9000", ("127.0.0.1", 9000)),
        ("0.0.0.0:80", ("0.0.0.0", 80)),
        ("[::1]:9000", ("::1", 9000)),
    ],
)
def test_the_bind_is_loopback_unless_told_otherwise(monkeypatch, given, bind):
    monkeypatch.setenv("APPLEGAME_WEB_BIND", given)
    assert load_settings().web_bind == bind


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("APPLEGAME_WEB_BIND", "localhost"),
        ("APPLEGAME_WEB_BIND", "localhost:65536"),
        ("APPLEGAME_WEB_URL", "example.com"),
        ("APPLEGAME_WEB_URL", "https://example.com/#"),
        ("APPLEGAME_WEB_URL", "https://example.com/{two words}"),
        ("APPLEGAME_WEB_URL", "https://example.com/" + "x" * 400),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(CommandError, match=f"^{name} must be"):
        load_settings()
