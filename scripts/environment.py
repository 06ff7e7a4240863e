"""Keeps `.venv` in step with a lock file. It needs nothing but Python itself."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(lock_name: str) -> None:
    """Install the locked packages, and this checkout as an editable one, unless that is done."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything has checked
        sys.exit(f"applegame needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    lock, stamp = ROOT / lock_name, VENV / f"{lock_name}.installed"
    inputs = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    wanted = hashlib.sha256(inputs).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {VENV}. This happens once.", file=sys.stderr)
    _step("create it (on Debian, install python3-venv)", sys.executable, "-m", "venv", str(VENV))
    pip = (str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    _step("install the dependencies", *pip, "--requirement", str(lock))
    _step("install applegame", *pip, "--no-deps", "--editable", str(ROOT))
    stamp.write_text(wanted)


def become(module: str, *arguments: str) -> NoReturn:
    """Run a module in this very process where the system allows, so that signals reach it."""
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _step(purpose: str, *command: str) -> None:
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Could not {purpose}; the messages above say why.")
