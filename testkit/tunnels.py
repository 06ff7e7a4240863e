"""Stand-ins for `cloudflared` and `tailscale`, written from those programs' sources.

Each really forwards, over TLS, from a port on loopback. A "name" is `127.0.0.1:PORT`, so nothing
is ever looked up, and a new port is a new name. `Tunnels` puts them on a bot's PATH, and they run
as `python tunnels.py FOLDER PROGRAM ARGUMENT...`. Files in the folder are their state.
"""

import argparse
import asyncio
import json
import os
import shlex
import signal
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

CONSENT_LINK = "https://127.0.0.1/f/funnel?node=stand-in"
EDGE_ERROR = "Unable to establish connection with Cloudflare edge"
_LOOK_OFTEN = """
from bot.tunnel import watch
watch.ASK_WHILE_UP_SECONDS = watch.ASK_IN_DOUBT_SECONDS = 0.5
"""


class Tunnels:
    """The conditions are `offline`, cloudflared's `no-udp`, and tailscale's `signed-out` and
    `needs-consent`.
    """

    def __init__(self, folder):
        import trustme

        self.folder = Path(folder)
        (self.folder / "bin").mkdir(parents=True)
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.folder / "authority.pem")
        certificate = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem
        certificate.write_to_path(self.folder / "server.pem")
        # With nothing else on PATH, a real tunnel program can never be started by mistake.
        self.env = {"PATH": self.folder / "bin", "SSL_CERT_FILE": self.folder / "authority.pem"}
        # For a test that is not about how soon the bot notices.
        self.hasty_env = self.env | {"STANDIN_SETUP": _LOOK_OFTEN}

    def install(self, program):
        command = shlex.join([sys.executable, "-I", __file__, str(self.folder), program])
        draft = self.folder / program
        draft.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        draft.chmod(0o755)
        draft.replace(self.folder / "bin" / program)

    def begin(self, condition):
        (self.folder / condition).touch()

    def end(self, condition):
        (self.folder / condition).unlink()

    @property
    def runs(self):
        """The `pid`, `port` and `environment` of each run that has forwarded."""
        return _runs(self.folder)

    @property
    def address(self):
        return f"https://127.0.0.1:{self.runs[-1]['port']}"

    @property
    def is_running(self):
        try:
            os.kill(self.runs[-1]["pid"], 0)
        except ProcessLookupError:
            return False
        return True

    def crash(self):
        os.kill(self.runs[-1]["pid"], signal.SIGKILL)

    def stick(self):
        """As after a sleep: this run stays alive and never connects again. The next one works."""
        self.begin(f"stuck-{self.runs[-1]['pid']}")


def _is_cut_off(folder):
    return (folder / "offline").exists() or (folder / f"stuck-{os.getpid()}").exists()


def _runs(folder):
    file = folder / "runs"
    return list(map(json.loads, file.read_text().splitlines())) if file.exists() else []


async def _forward(folder, local, port):
    target = urlsplit(local)
    assert target.hostname == "127.0.0.1", "a stand-in forwards to loopback only"

    async def copy(reader, writer):
        with suppress(OSError):
            while (data := await reader.read(65536)) and not _is_cut_off(folder):
                writer.write(data)
        writer.close()

    async def connect(from_visitor, to_visitor):
        from_bot, to_bot = await asyncio.open_connection(target.hostname, target.port)
        await asyncio.gather(copy(from_visitor, to_bot), copy(from_bot, to_visitor))

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "server.pem")
    server = await asyncio.start_server(connect, "127.0.0.1", port, ssl=tls)
    port = server.sockets[0].getsockname()[1]
    with (folder / "runs").open("a") as runs:
        run = {"pid": os.getpid(), "port": port, "environment": list(os.environ)}
        runs.write(f"{json.dumps(run)}\n")
    return f"127.0.0.1:{port}"


async def _cloudflared(folder, arguments):
    from aiohttp import web

    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--protocol", choices=["auto", "http2", "quic"], default="quic")
    parser.add_argument("--metrics", required=True)
    parser.add_argument("--url", required=True)
    options = parser.parse_args(arguments)
    if (folder / "offline").exists():
        sys.exit("failed to request quick Tunnel: network is unreachable")
    hostname = await _forward(folder, options.url, 0)

    async def ready(_):
        is_blocked = options.protocol == "quic" and (folder / "no-udp").exists()
        status = 503 if is_blocked or _is_cut_off(folder) else 200
        if status != 200:
            print(f"2026-01-01T00:00:00Z ERR {EDGE_ERROR}", file=sys.stderr)
            print("2026-01-01T00:00:00Z INF Retrying connection", file=sys.stderr, flush=True)
        return web.json_response({"status": status}, status=status)

    async def quick_tunnel(_):
        return web.Response(text=json.dumps({"hostname": hostname}))

    metrics = web.Application()
    metrics.add_routes([web.get("/ready", ready), web.get("/quicktunnel", quick_tunnel)])
    runner = web.AppRunner(metrics)
    await runner.setup()
    host, _, port = options.metrics.partition(":")
    await web.TCPSite(runner, host, int(port)).start()
    print(f"INF |  https://{hostname}  |", file=sys.stderr, flush=True)
    await asyncio.Event().wait()


async def _tailscale(folder, arguments):
    command, local = arguments
    assert command == "funnel"
    if (folder / "signed-out").exists():
        sys.exit("Logged out.")
    if (folder / "needs-consent").exists():
        print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n")
        print(f"         {CONSENT_LINK}\n", flush=True)
        while (folder / "needs-consent").exists():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        print("Success.")
    earlier = _runs(folder)
    name = await _forward(folder, local, earlier[0]["port"] if earlier else 0)
    print(f"Available on the internet:\n\nhttps://{name}/\n|-- proxy {local}\n")
    print("Press Ctrl+C to exit.", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    stand_in = {"cloudflared": _cloudflared, "tailscale": _tailscale}[sys.argv[2]]
    asyncio.run(stand_in(Path(sys.argv[1]), sys.argv[3:]))
