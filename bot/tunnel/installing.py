"""How to install each tunnel program on this system. The bot itself downloads nothing."""

import os
import platform
import shutil
import sys

_CLOUDFLARED = "https://github.com/cloudflare/cloudflared/releases/latest"
# Cloudflare's names for the processors that the bot runs on.
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64"}
_PROGRAM = "/usr/local/bin/cloudflared"


def cloudflared() -> str:
    if sys.platform == "darwin":
        return _with("brew install cloudflared")
    if sys.platform == "win32":
        return _with_winget("Cloudflare.cloudflared")
    processor = _PROCESSORS.get(platform.machine())
    if sys.platform != "linux" or processor is None:
        return f"Get it from {_CLOUDFLARED}"
    # The plain program needs no package manager, so this works on every distribution.
    address = f"{_CLOUDFLARED}/download/cloudflared-linux-{processor}"
    sudo = "sudo " if os.geteuid() else ""
    download = "curl -fL -o" if _has_curl() else "wget -O"
    return _with(f"{sudo}{download} {_PROGRAM} {address} && {sudo}chmod 755 {_PROGRAM}")


def tailscale() -> str:
    if sys.platform == "darwin":
        return _with("brew install --cask tailscale-app (then open the app, and sign in)")
    if sys.platform == "win32":
        return _with_winget("Tailscale.Tailscale")
    download = "curl -fsSL" if _has_curl() else "wget -qO-"
    return _with(f"{download} https://tailscale.com/install.sh | sh")


def _has_curl() -> bool:
    """Ubuntu and Debian come with wget alone."""
    return shutil.which("curl") is not None


def _with(command: str) -> str:
    return f"Install it with: {command}"


def _with_winget(package: str) -> str:
    # A program that is already running never sees the PATH that the installer sets.
    return _with(f"winget install --id {package} (then start the bot in a new terminal)")
