"""What differs between the tunnel programs: how to start each, and ask it for its address."""

import json
import os
import re
import shutil
import socket
import sys
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from bot.tunnel import installing

# Every command reads the settings, which name these programs, and few need aiohttp.
if TYPE_CHECKING:
    from aiohttp import ClientSession

# The app puts nothing on PATH, and its program fails if it is started through a symbolic link.
MACOS_TAILSCALE = "/Applications/Tailscale.app/Contents/MacOS/Tailscale"
_FUNNEL_ADDRESS = re.compile(r"https://[\w.-]+(?::\d+)?", re.ASCII)


class NotInstalledError(Exception):
    """The message says how to install the program on this system."""


class Tunnel(ABC):
    """One run of a program that forwards a public address to `local`, a URL."""

    name: ClassVar[str]
    # Whether the address stays the same from one run to the next.
    is_lasting: ClassVar[bool]
    # What to do if it will not stay up.
    remedy: ClassVar[str]

    def __init__(self, local: str) -> None:
        self.local = local
        self.executable = self.find()
        self.last_error = ""

    @classmethod
    def find(cls) -> str:
        if path := shutil.which(cls.name):
            return path
        advice = cls.how_to_install()
        raise NotInstalledError(f"Dragging needs {cls.name}, which is not on PATH. {advice}")

    @staticmethod
    @abstractmethod
    def how_to_install() -> str: ...

    @abstractmethod
    def arguments(self) -> list[str]: ...

    def read_line(self, line: str) -> str | None:
        """Take in a line of the program's output. Returns what the owner must be told, if any."""
        return None

    @abstractmethod
    async def address(self, session: "ClientSession") -> str | None:
        """The public address, while the program says that it is connected."""


class Cloudflared(Tunnel):
    """A quick tunnel, which needs no account. The program's metrics server reports on it."""

    name = "cloudflared"
    is_lasting = False
    how_to_install = staticmethod(installing.cloudflared)
    remedy = "Check the network, and move any config.yml out of the folder ~/.cloudflared."

    def __init__(self, local: str) -> None:
        super().__init__(local)
        self._metrics = f"127.0.0.1:{free_port()}"
        self._is_ready = False

    def arguments(self) -> list[str]:
        # Left to itself it chooses QUIC, which never connects on a network that blocks UDP.
        options = ["--no-autoupdate", "--protocol", "http2", "--metrics", self._metrics]
        return ["tunnel", *options, "--url", self.local]

    def read_line(self, line: str) -> str | None:
        _, is_error, error = line.partition(" ERR ")
        if is_error and not self._is_ready:
            self.last_error = error[:300]
            return f"cloudflared is not connected: {self.last_error}"
        return None

    async def address(self, session: "ClientSession") -> str | None:
        async with session.get(f"http://{self._metrics}/ready", raise_for_status=False) as ready:
            self._is_ready = ready.ok
        if not self._is_ready:
            return None
        self.last_error = ""
        async with session.get(f"http://{self._metrics}/quicktunnel") as answer:
            hostname = json.loads(await answer.read()).get("hostname")
        return f"https://{hostname}" if hostname else None


class Tailscale(Tunnel):
    """Funnel, in the foreground, so that nothing stays open once the program ends."""

    name = "tailscale"
    is_lasting = True
    how_to_install = staticmethod(installing.tailscale)
    remedy = "Sign in with `tailscale up`; on Linux also run `sudo tailscale set --operator=$USER`."

    def __init__(self, local: str) -> None:
        super().__init__(local)
        self._is_announced = False
        self._address: str | None = None

    @classmethod
    def find(cls) -> str:
        return (sys.platform == "darwin" and shutil.which(MACOS_TAILSCALE)) or super().find()

    def arguments(self) -> list[str]:
        return ["funnel", self.local]

    def read_line(self, line: str) -> str | None:
        if line.startswith("Available on the internet"):
            self._is_announced = True
        elif found := _FUNNEL_ADDRESS.match(line):
            if not self._is_announced:
                # The first time, it prints a link to a consent page and waits.
                return f"Tailscale needs you to allow Funnel. Open {line}"
            self._address = self._address or found[0]
        return None

    async def address(self, session: "ClientSession") -> str | None:
        # Not `tailscale status`: its `Online` says only that one poll of its server is open.
        return self._address


TUNNELS: dict[str, type[Tunnel]] = {each.name: each for each in (Cloudflared, Tailscale)}


def environment() -> dict[str, str]:
    """For a tunnel program, which has no use for the bot's token or secrets."""
    ours = ("DISCORD_", "APPLEGAME_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    # Away from a terminal, Tailscale's macOS program would otherwise open its window.
    return kept | {"TAILSCALE_BE_CLI": "1"}


def free_port() -> int:
    """One that nothing on loopback is using just now."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
