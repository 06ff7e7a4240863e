"""A person at a real pseudo-terminal, which needs a POSIX system."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from testkit import warm_commands
from testkit.support import until

# The terminal must be the new session's own, or `getpass` and Ctrl-C would not use it. Tests that
# a shell runs in the background ignore Ctrl-C, and the command would inherit that.
_ON_TERMINAL = """
import os, signal, sys
os.login_tty(0)
signal.signal(signal.SIGINT, signal.SIG_DFL)
os.execvp(sys.argv[1], sys.argv[1:])
"""


class Terminal:
    def __init__(self, command, directory, env, patience=60):
        self.command, self.directory, self.patience = command, directory, patience
        ours = ("APPLEGAME_", "DISCORD_")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env |= {name: str(value) for name, value in env.items()}
        self.screen, self.answers, self._seen = "", 0, 0

    async def __aenter__(self):
        self._keyboard, device = os.openpty()
        with os.fdopen(device, "r+b", buffering=0) as terminal:
            command = self.command
            if not warm_commands.server_for(command, self.env):
                command = [sys.executable, "-c", _ON_TERMINAL, *command]
            streams = [terminal] * 3
            self._process = await warm_commands.start(command, streams, self.directory, self.env)
        os.set_blocking(self._keyboard, False)
        asyncio.get_running_loop().add_reader(self._keyboard, self._read)
        return self

    async def __aexit__(self, kind, error, trace):
        if self._process.returncode is None:
            os.killpg(self._process.pid, signal.SIGKILL)
        await self._process.wait()
        asyncio.get_running_loop().remove_reader(self._keyboard)
        os.close(self._keyboard)
        if error:
            error.add_note(f"The terminal shows:\n{self.screen[-4000:]}")

    async def sees(self, text):
        """Wait for it to appear after whatever was last seen."""
        async with asyncio.timeout(self.patience):
            while (found := self.screen.find(text, self._seen)) < 0:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        self._seen = found + len(text)

    async def answer(self, question, typed):
        await self.sees(question)
        self.answers += 1
        self.press(f"{typed}\n")

    async def waits_for_keys(self):
        """Python misses a Ctrl-C that comes between a prompt and its read. Only Linux can tell."""
        stat = Path(f"/proc/{self._process.pid}/stat")
        await until(lambda: not stat.exists() or stat.read_text().rpartition(") ")[2][0] == "S")

    def press(self, keys):
        os.write(self._keyboard, keys.encode())

    async def exit_code(self):
        code = await asyncio.wait_for(self._process.wait(), self.patience)
        self._read()
        return code

    def _read(self):
        with suppress(OSError):
            while data := os.read(self._keyboard, 65536):
                self.screen += data.decode(errors="replace").replace("\r", "")
