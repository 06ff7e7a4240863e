"""The advice for a missing tunnel program. Other systems, and the download, are emulated."""

import os
import platform
import subprocess
import sys

import pytest

from bot.tunnel.programs import Cloudflared, NotInstalledError, Tailscale

pytestmark = pytest.mark.skipif(os.name == "nt", reason="runs a command in a POSIX shell")


@pytest.fixture
def advice(monkeypatch, tmp_path):
    def given(tunnel, system, processor="x86_64", user_id=1000):
        with monkeypatch.context() as emulation:
            emulation.setenv("PATH", str(tmp_path))
            emulation.setattr(sys, "platform", system)
            emulation.setattr(platform, "machine", lambda: processor)
            emulation.setattr(os, "geteuid", lambda: user_id)
            with pytest.raises(NotInstalledError) as missing:
                tunnel.find()
        return str(missing.value)

    return given


@pytest.mark.parametrize(
    ("processor", "user_id", "programs", "download", "build"),
    [
        ("x86_64", 1000, ["sudo", "wget", "chmod"], "wget -O", "amd64"),
        ("aarch64", 0, ["curl", "chmod"], "curl -fL -o", "arm64"),
    ],
)
def test_on_linux_one_command_needs_only_what_the_system_has(
    advice, tmp_path, processor, user_id, programs, download, build
):
    for name in programs:
        script = 'exec "$@"' if name == "sudo" else f'echo {name} "$@"'
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    command = advice(Cloudflared, "linux", processor, user_id).partition("Install it with: ")[2]
    ran = subprocess.check_output(["/bin/sh", "-c", command], env={"PATH": tmp_path}, text=True)
    latest = "https://github.com/cloudflare/cloudflared/releases/latest"
    assert ran.splitlines() == [
        f"{download} /usr/local/bin/cloudflared {latest}/download/cloudflared-linux-{build}",
        "chmod 755 /usr/local/bin/cloudflared",
    ]
    assert command.count("sudo ") == (2 if user_id else 0)


def test_tailscales_macos_app_is_found_off_the_path(advice, monkeypatch, tmp_path):
    app = tmp_path / "Tailscale.app"
    monkeypatch.setattr("bot.tunnel.programs.MACOS_TAILSCALE", str(app))
    assert "brew install --cask tailscale-app" in advice(Tailscale, "darwin")
    app.touch(0o755)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert Tailscale.find() == str(app)


def test_each_other_system_gets_its_own_advice(advice):
    assert advice(Cloudflared, "darwin").endswith("brew install cloudflared")
    assert "winget install --id Cloudflare.cloudflared" in advice(Cloudflared, "win32")
    assert advice(Cloudflared, "linux", "riscv64").endswith("releases/latest")
    assert advice(Tailscale, "linux").endswith("wget -qO- https://tailscale.com/install.sh | sh")
