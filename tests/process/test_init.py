"""An owner's first hour: `applegame init`, and the slips that people make before a first game."""

import os
import socket
import stat
import sys

import pytest

from testkit.standin import BotProcess
from testkit.standin.process import CHECKOUT
from testkit.terminal import Terminal
from testkit.tunnels import Tunnels
from tests.process.commands import run_command

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal and a shell")

APPLEGAME = [sys.executable, "-m", "bot.cli"]
CLIENT_SECRET = "not-a-real_client-secret-0123456"


@pytest.fixture
def dotenv(tmp_path):
    return tmp_path / ".env"


@pytest.fixture
def settings(discord, tmp_path):
    return Tunnels(tmp_path / "tunnels").env | {
        "PYTHONPATH": CHECKOUT,
        "APPLEGAME_DB": tmp_path / "applegame.db",
        "APPLEGAME_DISCORD_API": discord.api_url,
    }


@pytest.fixture
def at_terminal(tmp_path, settings):
    return lambda *arguments, **env: Terminal([*APPLEGAME, *arguments], tmp_path, settings | env)


@pytest.fixture
def in_script(discord, tmp_path, settings):
    """Runs with no terminal, and returns the exit code and the lines printed."""

    async def run(*arguments, given="", **env):
        if arguments[0] == "init":
            code, output = await run_command(arguments, tmp_path, settings | env, f"{given}\n")
            return code, output.splitlines()
        # `run` takes over its process's signals and logging.
        process = BotProcess(discord, tmp_path, env=settings | {"DISCORD_TOKEN": None} | env)
        await process.start(wait=False)
        await discord.until(lambda: not process.running, within=60)
        return await process.wait(), process.log.splitlines()

    return run


async def test_wrong_answers_are_asked_again_and_no_token_shows(discord, at_terminal, dotenv):
    async with at_terminal("init") as terminal:
        await terminal.answer("Paste the token", "")
        await terminal.sees("No token was given")
        for pasted, likeness in [
            (CLIENT_SECRET, "the client secret"),
            (str(discord.bot.id), "the application ID"),
            ("ab" * 32, "the public key"),
        ]:
            await terminal.answer("Paste the token", pasted)
            await terminal.sees(f"looks like {likeness}. Press Reset Token")
        await terminal.answer("Paste the token", f" DISCORD_TOKEN=“{discord.token}” ")
        for slip in ("", "yes", "5"):
            await terminal.answer("Type a number", slip)
        await terminal.answer("Type a number", "3")
        await terminal.answer("The address", "https://127.0.0.1/#top")
        await terminal.sees("must end before any ? or #")
        await terminal.answer("The address", "example.com")
        await terminal.sees("starts with http:// or https://")
        assert not dotenv.exists()
        await terminal.answer("The address", "https://127.0.0.1/apples/")
        for answer in ("", "Yes"):
            assert list(discord.installs) == [0]
            await terminal.answer("Type yes or no", answer)
        assert await terminal.exit_code() == 0

    assert dotenv.read_text() == (
        f"DISCORD_TOKEN={discord.token}\nAPPLEGAME_WEB_URL=https://127.0.0.1/apples\n"
        "APPLEGAME_GROUPS=50\n"
    )
    assert list(discord.installs) == [0, 1]
    assert "scope=applications.commands&integration_type=1" in terminal.screen
    assert stat.S_IMODE(dotenv.stat().st_mode) == 0o600
    assert "pass https://127.0.0.1/apples/ to 127.0.0.1:8710" in terminal.screen
    assert f"client_id={discord.bot.id}" in terminal.screen
    assert discord.token not in terminal.screen
    assert CLIENT_SECRET not in terminal.screen


async def test_a_second_init_keeps_the_token_and_the_choice(discord, at_terminal, dotenv):
    before = f"DISCORD_TOKEN={discord.token}\nAPPLEGAME_TUNNEL=tailscale\nAPPLEGAME_GROUPS=0\n"
    dotenv.write_text(before)
    async with at_terminal("init", APPLEGAME_CONTACT="me") as terminal:
        await terminal.answer("Enter to keep tailscale", "")
        await terminal.answer("Enter to keep no", "")
        assert await terminal.exit_code() == 0
    assert dotenv.read_text() == before
    assert "Dragging needs tailscale, which is not on PATH. Install it with:" in terminal.screen


@pytest.mark.parametrize(("key", "code"), [("\x03", 130), ("\x04", 1)])
async def test_leaving_half_way_writes_nothing(discord, at_terminal, dotenv, key, code):
    async with at_terminal("run") as terminal:
        await terminal.answer("Paste the token", discord.token)
        await terminal.sees("Type a number")
        await terminal.waits_for_keys()
        terminal.press(key)
        assert await terminal.exit_code() == code
    assert not dotenv.exists()
    assert "Traceback" not in terminal.screen
    assert terminal.screen.splitlines()[-1].startswith("Nothing was saved. Run `applegame init`")


async def test_a_token_is_never_shown_and_a_tunnel_can_be_chosen_by_name(
    discord, at_terminal, dotenv
):
    async with at_terminal("init", "--token-stdin") as terminal:
        await terminal.answer("Paste the token", f"Bot '{discord.token}'")
        await terminal.answer("Type a number", "Cloudflared")
        await terminal.answer("Type yes or no", "n")
        assert await terminal.exit_code() == 0
    assert dotenv.read_text() == (
        f"DISCORD_TOKEN={discord.token}\nAPPLEGAME_TUNNEL=cloudflared\nAPPLEGAME_GROUPS=0\n"
    )
    assert list(discord.installs) == [0]
    assert discord.token not in terminal.screen


async def test_a_folder_called_dotenv_is_named_before_any_question(in_script, dotenv):
    dotenv.mkdir()
    code, (line,) = await in_script("init")
    assert (code, ".env is a folder" in line) == (1, True)


async def test_a_script_changes_only_what_it_names(discord, in_script, dotenv):
    theirs = b"# caf\xe9\r\nexport APPLEGAME_SECRET='a b' # keep\r\n\r\n"
    dotenv.write_bytes(theirs + b"APPLEGAME_WEB_URL=wrong\r\nDISCORD_TOKEN=old\r\nOTHER=1")
    dotenv.chmod(0o644)
    code, lines = await in_script(
        "init", "--token-stdin", "--tunnel", "cloudflared", given=discord.token, DISCORD_TOKEN="x"
    )
    assert code == 0, lines
    ours = f"# APPLEGAME_WEB_URL=wrong\nDISCORD_TOKEN={discord.token}\n"
    assert dotenv.read_bytes() == (
        theirs.replace(b"\r", b"") + f"{ours}OTHER=1\nAPPLEGAME_TUNNEL=cloudflared\n".encode()
    )
    assert stat.S_IMODE(dotenv.stat().st_mode) == 0o600
    assert any("DISCORD_TOKEN is also set in your environment" in line for line in lines)


@pytest.mark.parametrize(
    ("command", "written", "advice"),
    [
        ("run", "", "Run `applegame init`"),
        ("init", "", "pass --token-stdin"),
        ("run", f"DISCORD_TOKEN={CLIENT_SECRET}", "looks like the client secret. Press Reset"),
        ("init", "DISCORD_TOKEN=revoked", "Press Reset Token"),
        ("run", '# mine\n\nDISCORD_TOKEN="TOKEN', "Line 3 of .env cannot be read. Write it as"),
        ("run", "DISCORD_TOKEN=TOKEN\nAPPLEGAME_TUNNEL=cloudflare", "must be cloudflared, "),
        ("run", "DISCORD_TOKEN=TOKEN\nAPPLEGAME_WEB_URL=example.com", "starts with http://"),
        (
            "run",
            "DISCORD_TOKEN=TOKEN\nAPPLEGAME_TUNNEL=cloudflared\nAPPLEGAME_WEB_BIND=BUSY",
            "another program is using that port. Choose another in APPLEGAME_WEB_BIND",
        ),
    ],
)
async def test_a_slip_ends_in_one_line(discord, in_script, dotenv, command, written, advice):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        written = written.replace("BUSY", str(busy.getsockname()[1]))
        dotenv.write_text(written)
        code, (*log, line) = await in_script(command)
    assert (code, advice in line) == (1, True), line
    assert all(" INFO " in each for each in log)
    assert CLIENT_SECRET not in line
    assert dotenv.read_text() == written


async def test_init_without_a_network_says_so_and_writes_nothing(discord, in_script, dotenv):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        api = f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10"
        code, (line,) = await in_script(
            "init", "--token-stdin", given=discord.token, APPLEGAME_DISCORD_API=api
        )
    assert (code, line.endswith("Check the network."), dotenv.exists()) == (1, True, False)


async def test_quotes_are_forgiven_and_a_misspelt_setting_is_named(discord, alice, tmp_path):
    env = {"DISCORD_TOKEN": f'"{discord.token}"', "APPLEGAME_TUNEL": "cloudflared"}
    async with BotProcess(discord, tmp_path, env=env, ready_text="Dragging is off") as bot:
        assert "APPLEGAME_TUNEL is not a setting" in bot.log
        assert "Dragging is off, so players can only type their moves. Run `" in bot.log
        assert "turn it on with `applegame init`" in (await alice.slash("setup")).message.text
