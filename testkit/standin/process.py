"""The real bot in a process of its own, pointed at a stand-in."""

import asyncio
import contextlib
import os
import signal
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from testkit import warm_commands

LAUNCHER = Path(__file__).resolve().with_name("launch.py")
CHECKOUT = LAUNCHER.parents[2]
START_SECONDS, STOP_SECONDS = 60, 20


class BotExitedError(AssertionError):
    """The bot ended before it was ready."""


class BotProcess:
    """Runs `applegame run` with its database and log in `directory`.

    `now` starts the time at that moment, and lets a test move it. `command` runs something
    else, such as an installed `applegame`. In `env`, None unsets a variable. `ready_text` is
    something more to wait for in the log at each start. `checkout` is the code to run.
    """

    def __init__(
        self, discord, directory, *, now=None, env=None, command=None, ready_text="", checkout=None
    ):
        self.discord, self.directory = discord, Path(directory)
        self.checkout = checkout or CHECKOUT
        self.env, self.command, self.ready_text = dict(env or {}), command, ready_text
        self.database = self.directory / "applegame.db"
        self._log_file = self.directory / "bot.log"
        self._clock_file = self.directory / "clock"
        # A command to start it under, such as one that takes a power away.
        self.prefix = []
        self._process = None
        self._is_movable = False
        self._clock_error = self._slept = timedelta()
        self._starts = 0
        self.directory.mkdir(parents=True, exist_ok=True)
        self._log_file.touch()
        if now:
            self.set_time(now)

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, kind, error, trace):
        await self.kill()
        if error:
            error.add_note(f"The end of the bot's log:\n{self.log[-4000:]}")

    @property
    def log(self):
        """Both output streams, of every run so far."""
        return self._log_file.read_text(encoding="utf-8", errors="replace")

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def now(self):
        return self.discord.now()

    def set_time(self, moment):
        """Let time pass until then, for Discord and the bot alike. A running bot stays up."""
        self.advance(moment - self.now)

    def advance(self, duration):
        self.discord.time_offset += duration
        self._write_clocks()

    def set_clock_error(self, error):
        """Make the machine's clock this much fast, or slow if negative. Discord's stays right."""
        self._clock_error = error
        self._write_clocks()

    async def sleep(self, duration):
        """Shut the lid and open it again. As on Linux and macOS, the steady clock stands still.

        The gateway's connections die meanwhile. This returns once the bot has made them again.
        """
        gateway = self.discord.gateway
        sessions = gateway.identifies + gateway.resumes + gateway.shards
        os.kill(self.pid, signal.SIGSTOP)
        self._slept += duration
        self.advance(duration)
        self.discord.age_tokens(duration)
        gateway.cut()
        os.kill(self.pid, signal.SIGCONT)
        await self.discord.until(
            lambda: gateway.identifies + gateway.resumes >= sessions, within=START_SECONDS
        )

    async def start(self, *, wait=True):
        """Start, and wait until every shard has identified and there are commands to use."""
        assert not self.running, "the bot is already running"
        self._starts += 1
        gateway = self.discord.gateway
        identifies, log_start = gateway.identifies + gateway.shards, len(self.log)
        command = [*self.prefix, *self._arguments()]
        with Path(os.devnull).open("rb") as nothing, self._log_file.open("ab") as log:  # noqa: ASYNC230
            self._process = await warm_commands.start(
                command, (nothing, log, log), self.directory, self._environment()
            )

        def ready():
            if not self.running:
                code = self._process.returncode
                raise BotExitedError(f"the bot exited with {code}:\n{self.log[log_start:]}")
            connected = gateway.identifies >= identifies and self.discord.commands
            return connected and self.ready_text in self.log[log_start:]

        if wait:
            try:
                await self.discord.until(ready, within=START_SECONDS)
            except BaseException as error:
                if self.running:
                    error.add_note(f"The bot never became ready:\n{self.log[log_start:]}")
                await self.kill()
                raise
        return self

    async def wait(self):
        """Wait for the bot to end by itself, and return its exit code."""
        try:
            return await asyncio.wait_for(self._process.wait(), STOP_SECONDS)
        except TimeoutError:
            await self.kill()
            raise AssertionError(f"the bot did not exit:\n{self.log[-4000:]}") from None

    async def stop(self):
        """SIGTERM; return the exit code."""
        if self.running:
            self._process.terminate()
        return await self.wait()

    async def kill(self, *, children=True):
        """SIGKILL, by default to the bot's workers too; return the exit code."""
        if self.running:
            with contextlib.suppress(ProcessLookupError):
                (os.killpg if children else os.kill)(self.pid, signal.SIGKILL)
        return await self._process.wait()

    async def run_beside(self, name, **env):
        """Another command of `applegame`, with the bot's settings. Its exit code and output."""
        with TemporaryDirectory() as folder:
            settings = {"APPLEGAME_DB": self.database, "PYTHONPATH": self.checkout, **self.env}
            command = [*warm_commands.APPLEGAME, name]
            other = BotProcess(self.discord, folder, command=command, env=settings | env)
            await other.start(wait=False)
            await self.discord.until(lambda: not other.running, within=2 * START_SECONDS)
            return await other.wait(), other.log

    def _write_clocks(self):
        self._is_movable = not self.command and (self._is_movable or not self.running)
        assert self._is_movable, "to move the clock, pass `now` and no `command`"
        true = self.discord.time_offset
        offsets = true + self._clock_error, true - self._slept
        draft = self._clock_file.with_suffix(".new")
        draft.write_text(" ".join(str(offset.total_seconds()) for offset in offsets))
        draft.replace(self._clock_file)

    def _arguments(self):
        if self.command:
            return self.command
        if not self._is_movable:
            return [*warm_commands.APPLEGAME, "run"]
        return [sys.executable, "-P", LAUNCHER, self._clock_file]

    def _environment(self):
        # A developer's own token and settings must never reach a test's bot.
        ours = ("APPLEGAME_", "DISCORD_")
        env = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
        env |= {
            "DISCORD_TOKEN": self.discord.token,
            "APPLEGAME_DB": self.database,
            "APPLEGAME_SECRET": "a secret that is only for the stand-in",
            "APPLEGAME_DISCORD_API": self.discord.api_url,
            "STANDIN_BOARDS": f"start {self._starts}",
            "APPLEGAME_KEEP_AWAKE": "0",
            "PYTHONUNBUFFERED": "1",
            "PYTHONPATH": None if self.command else self.checkout,
        }
        return {key: str(value) for key, value in (env | self.env).items() if value is not None}
