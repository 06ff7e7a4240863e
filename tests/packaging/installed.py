"""The package as a user installs it, outside the checkout and with no extra.

Each install takes most of a minute, so the usual run leaves this file out. Name it to run it:
`python3 scripts/test.py tests/packaging/installed.py`. The git install takes the last commit.
"""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import pytest

from engine import Board, Game, legal_moves, play_greedy
from testkit.playing import moves_on, open_daily, score_in, send_move, typed
from testkit.signing_in import open_link
from testkit.standin import BotProcess, StandIn
from testkit.support import free_port
from tests.web.site import Wire

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    """The `applegame` command of a new environment."""
    folder = tmp_path_factory.mktemp(request.param)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        [source] = folder.glob("*.whl")
    locked = ("--constraint", ROOT / "requirements.lock", "--no-compile")
    subprocess.run([*pip, "--python", scripts / "python", "install", *locked, source], check=True)
    return str(scripts / "applegame")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("APPLEGAME_", "PYTHONPATH"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("APPLEGAME_DB", str(tmp_path / "local.db"))


def output_of(*command, given=""):
    result = subprocess.run(command, input=given, capture_output=True, encoding="utf-8")
    assert "Traceback" not in result.stderr
    return result.stdout + result.stderr


def test_play_has_its_migrations_and_its_solver(installed):
    shown = output_of(installed, "play", given="/practice seed:apple\nb1c1\nhint")
    assert "Score 2" in shown
    assert "💡" in shown


@pytest.fixture
async def friends(installed, tmp_path):
    """Two members of a server whose bot is the installed one."""
    port = free_port()
    page = {
        "APPLEGAME_WEB_URL": f"http://127.0.0.1:{port}/",
        "APPLEGAME_WEB_BIND": f"127.0.0.1:{port}",
    }
    async with (
        StandIn() as discord,
        BotProcess(discord, tmp_path, command=[installed, "run"], env=page) as bot,
    ):
        guild = discord.add_guild()
        yield guild.add_member("alice"), guild.add_member("bob")
        assert await bot.stop() == 0
        assert discord.violations == []
        assert "Traceback" not in bot.log


@asynccontextmanager
async def on_the_page(message):
    """A session that the message's link has signed in."""
    [url] = [button.url for button in message.buttons if button.url]
    async with aiohttp.ClientSession(url.partition("#")[0], raise_for_status=True) as http:
        http.headers["Authorization"] = f"Bearer {(await open_link(http, url))['token']}"
        yield http


async def call(http, method, path, **body):
    async with http.request(method, f"api/{path}", json=body or None) as response:
        return await response.json()


async def drag_and_finish(http, game, moves):
    token = http.headers["Authorization"].removeprefix("Bearer ")
    async with http.ws_connect("socket") as socket:
        await socket.send_json({"token": token, "watch": {"game": game}, "reconnecting": False})
        wire = Wire(socket)
        state = await wire.next()
        for move in play_greedy(Board(bytes(state["game"]["start"]))).moves[:moves]:
            state = await wire.do("move", state["game"]["revision"], move=move)
        return (await wire.do("finish", state["game"]["revision"]))["game"]["score"]


def best_line(game):
    lines = (best_line(game.play(move)) for move in legal_moves(game.board))
    return max(lines, key=lambda ended: ended.score, default=game)


async def test_run_plays_a_daily_a_challenge_and_a_puzzle(friends):
    alice, bob = friends
    board = await open_daily(alice)
    assert score_in((await send_move(alice, moves_on(board)[0])).message) >= 2

    async with on_the_page(await open_daily(bob)) as his, on_the_page(board) as hers:
        await alice.slash("challenge", member=bob)
        [card] = (await call(his, "GET", "home"))["waiting"]
        challenge = f"challenges/{card['id']}"
        start = f"boards/{(await call(his, 'GET', challenge))['board']}"
        for http, moves in (hers, 1), (his, 5):
            score = await drag_and_finish(http, (await call(http, "POST", start))["game"], moves)
        winner = (await call(hers, "GET", challenge))["rows"][0]
        assert (winner["name"], winner["score"]) == ("bob", score)

        puzzle = await call(hers, "POST", "puzzles/next")
        line = typed(best_line(Game.replay(Board(bytes(puzzle["cells"])))).moves)
        verdict = await call(hers, "POST", f"puzzles/{puzzle['id']}/moves", moves=line)
        assert verdict["state"] == "solved"


def test_every_catalogue_and_font_is_carried(installed):
    script = (
        "from bot.i18n.languages import available; from bot.render.lettering import can_draw; "
        "print(*available(), all(map(can_draw, 'A\\uc810\\u70b9')))"
    )
    codes = [path.stem.replace("_", "-") for path in sorted(ROOT.glob("bot/i18n/locales/*.po"))]
    shown = output_of(Path(installed).with_name("python"), "-c", script)
    assert shown.split() == ["en", *codes, "True"]
    assert {"ko", "ja"} <= set(codes)


async def test_the_demo_has_every_file_of_its_page(installed):
    demo = await asyncio.create_subprocess_exec(
        installed, "demo", "--port", "0", stdout=subprocess.PIPE
    )
    try:
        address = re.search(r"http\S+", (await demo.stdout.readline()).decode())[0]
        folder = ROOT / "bot" / "web" / "static"
        served = (file for file in folder.rglob("*.*") if file.suffix != ".ts")
        files = [file.relative_to(folder).as_posix() for file in served]
        async with aiohttp.ClientSession(raise_for_status=True) as http:
            html = await (await http.get(address)).text()
            static = re.search(r"static/\w+/", html)[0]
            # The loader comes inside the HTML.
            files.remove("loader.js")
            assert "STALLED_MS" in html
            for path in files:
                assert await (await http.get(address + static + path)).read()
    finally:
        demo.terminate()
        await demo.communicate()


@pytest.mark.parametrize(
    "arguments",
    [["study"], ["collect", "http://127.0.0.1:9/", "--click", "1,1", "--count", "1"]],
    ids=lambda arguments: arguments[0],
)
def test_a_missing_extra_names_its_install_command(installed, arguments):
    advice = output_of(installed, *arguments, "--out", "out")
    assert str(Path(installed).parent) in advice
    assert {"study": '"scipy>=', "collect": '"playwright>='}[arguments[0]] in advice
