"""The set-ups in the docs, run by the real programs with TLS on loopback.

Only the names, ports and certificate differ from the docs. The certificate is made here, and
Caddy's automatic HTTPS and admin endpoint are off, so no public authority is asked for anything
and no other port opens.
"""

import asyncio
import re
import socket
import ssl
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import pytest
import trustme

from engine import play_greedy
from testkit.support import free_port, open_daily, player, until
from tests.web.programs import program
from tests.web.site import Site

DOCS = (Path(__file__).parents[2] / "docs" / "running.md").read_text(encoding="utf-8")
ANN = player(1)

CADDYFILE = """{{
    admin off
    auto_https off
    ocsp_stapling off
    default_bind 127.0.0.1
    servers {{
        protocols h1 h2
    }}
}}
{documented}"""
NGINX_CONF = """daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp;
    {documented}
}}"""


def documented(language, replacements):
    text = re.search(rf"```{language}\n(.*?)```", DOCS, re.DOTALL)[1]
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, new)
    return text


def caddy(folder, port, upstream):
    site = f"https://127.0.0.1:{port} {{\n    tls fullchain.pem privkey.pem"
    config = documented("caddyfile", {"example.com {": site, "127.0.0.1:8710": upstream})
    (folder / "Caddyfile").write_text(CADDYFILE.format(documented=config))
    return [program("caddy"), "run", "--config", "Caddyfile"]


def nginx(folder, port, upstream):
    replacements = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/example.com": str(folder),
        "127.0.0.1:8710": upstream,
    }
    config = folder / "nginx.conf"
    config.write_text(NGINX_CONF.format(documented=documented("nginx", replacements)))
    return [program("nginx"), "-p", folder, "-e", "stderr", "-c", config]


@pytest.fixture
def certificate(tmp_path):
    """Writes a certificate and its key, and returns a client's context that trusts only that."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(tmp_path / "fullchain.pem")
    issued.private_key_pem.write_to_path(tmp_path / "privkey.pem")
    authority.configure_trust(context)
    return context


@asynccontextmanager
async def running(command, folder, port):
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    process = await asyncio.create_subprocess_exec(*command, cwd=folder, env=home)

    def is_listening():
        assert process.returncode is None, "the proxy refused its configuration"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        await until(is_listening)
        yield
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


@pytest.mark.parametrize("proxy", [caddy, nginx])
async def test_a_whole_game_passes_through(serve, app, certificate, tmp_path, proxy):
    behind, port = await serve(prefix="/apples"), free_port()
    view = await open_daily(app, ANN)
    token, played = behind.token(ANN, view), play_greedy(view.game.board)
    async with (
        running(proxy(tmp_path, port, f"127.0.0.1:{behind.port}"), tmp_path, port),
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=certificate)) as http,
    ):
        site = Site(http, behind.links, port, "/apples")
        site.address = site.address.replace("http:", "https:")
        async with http.get(site.address) as response:
            folder = re.search(r"static/[0-9a-f]+", await response.text())[0]
        async with http.get(f"{site.address}{folder}/main.js") as response:
            assert "immutable" in response.headers["Cache-Control"]
            assert response.headers["Content-Encoding"] == "gzip"

        wire = await site.connect(token, (await site.sign_in(token))[1]["open"])
        for revision, move in enumerate(played.moves):
            assert (await wire.do("move", revision, move=move))["answer"]["problem"] is None
        (row,) = (await site.get(token, "leaderboard"))["rows"]
        assert row["score"] == played.score
