"""What goes wrong on a first run. Windows and macOS are emulated, through the environment."""

import shutil
import socketserver
import ssl
import subprocess
import sys
import threading

import aiohttp
import pytest

from bot.discord.time_check import explain
from engine import generate


def test_output_is_utf_8_where_windows_would_choose_its_code_page(applegame):
    result = applegame("rate", "-", given=str(generate("apple")), PYTHONIOENCODING="cp1252")
    assert "Difficulty: ★★★★★" in result.stdout


@pytest.mark.parametrize("name", [".env.txt", "env", "env.txt"])
def test_a_misnamed_settings_file_is_pointed_out(applegame, tmp_path, name):
    (tmp_path / name).write_text("DISCORD_TOKEN=abc")
    assert f"Rename {name} to .env" in applegame("run").stderr
    assert f"Rename {name} to .env" in applegame("doctor").stdout


def test_messages_name_the_command_that_was_typed(applegame):
    typed = "python3 scripts/start.py"
    assert f"`{typed} run` makes it" in applegame("doctor", _APPLEGAME_PROGRAM=typed).stdout
    assert f"usage: {typed} rate" in applegame("rate", "-h", _APPLEGAME_PROGRAM=typed).stdout


@pytest.fixture
def https_address(tmp_path):
    """A server on loopback, with a certificate that nobody trusts."""
    if not shutil.which("openssl"):
        pytest.skip("needs the openssl program")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with socketserver.TCPServer(("127.0.0.1", 0), socketserver.BaseRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield f"https://127.0.0.1:{server.server_address[1]}/api/v10"
        server.shutdown()


def test_the_doctor_says_why_a_certificate_may_be_refused(applegame, https_address):
    result = applegame("doctor", DISCORD_TOKEN="abc", APPLEGAME_DISCORD_API=https_address)
    assert result.returncode == 1
    assert "this computer's clock" in result.stdout
    assert "update the system's certificates" in result.stdout


def test_connections_are_checked_against_the_systems_store():
    script = """
import contextlib, truststore
from bot.cli.main import main
with contextlib.suppress(SystemExit):
    main(["run", "--help"])
from aiohttp.connector import _SSL_CONTEXT_VERIFIED as context
assert isinstance(context, truststore.SSLContext)
"""
    subprocess.run([sys.executable, "-c", script], check=True, stdout=subprocess.DEVNULL)


async def test_a_refused_certificate_names_the_clock(https_address):
    async with aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.ClientError) as failure:
            await session.get(https_address)
    assert "this computer's clock, which says 20" in explain(failure.value)
    assert "clock" not in explain(TimeoutError())
