"""`applegame` for tests, forked from a process that has already imported the command.

Starting takes two seconds, and a fork a few milliseconds. Each command has a server of its own,
so a fork has imported just what a new process would have.
"""

import asyncio
import importlib
import io
import os
import pickle
import runpy
import signal
import socket
import struct
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from functools import partial
from tempfile import TemporaryFile

from testkit import forking

APPLEGAME = [sys.executable, "-m", "bot.cli"]
# Those that are slow to import, and that many tests run.
COMMANDS = ("run", "play", "doctor", "health", "init")
_NUMBER = struct.Struct("i")


async def start(command, streams, cwd, env):
    """In a session of its own, as a fork if it can be. `streams` are the three standard files."""
    if name := server_for(command, env):
        return _Fork(name, command, streams, cwd, env)
    stdin, stdout, stderr = streams
    return await asyncio.create_subprocess_exec(
        *command,
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        cwd=cwd,
        env=env,
        start_new_session=True,
    )


def run(command, given, cwd, env, timeout):
    """As `subprocess.run`, with text piped in and the output captured."""
    name = server_for(command, env)
    if not name:
        captured = {"capture_output": True, "encoding": "utf-8"}
        return subprocess.run(command, input=given, cwd=cwd, env=env, timeout=timeout, **captured)
    reader, writer = os.pipe()
    with TemporaryFile() as stdout, TemporaryFile() as stderr:
        with os.fdopen(reader, "rb") as stdin:
            fork = _Fork(name, command, (stdin, stdout, stderr), cwd, env)
        try:
            with suppress(BrokenPipeError), os.fdopen(writer, "wb") as pipe:
                pipe.write(given.encode())
            code = fork.join(timeout)
        finally:
            fork.send_signal(signal.SIGKILL)
        return subprocess.CompletedProcess(command, code, _text_of(stdout), _text_of(stderr))


def server_for(command, env):
    """Its name, or None if the command must start as usual."""
    match command[1:]:
        case ["-m", "bot.cli", name, *_] if name in COMMANDS and forking.FOLDER in env:
            return name
        case ["-P", _launcher, _clock_file] if forking.FOLDER in env:
            return "run"
    return None


def _text_of(file):
    file.seek(0)
    return file.read().decode()


class _Fork:
    """As much of `asyncio.subprocess.Process` as tests use."""

    def __init__(self, name, command, streams, cwd, env):
        self._server = socket.socket(socket.AF_UNIX)
        self._server.connect(forking.address_of(name))
        socket.send_fds(self._server, [b"."], [each.fileno() for each in streams])
        env = {variable: str(value) for variable, value in env.items()}
        self._server.sendall(pickle.dumps(([*map(str, command[1:])], cwd, env)))
        self.pid = self._number()
        self._returncode = None

    @property
    def returncode(self):
        with suppress(BlockingIOError):
            return self.join(timeout=0)

    def join(self, timeout):
        if self._returncode is None:
            self._server.settimeout(timeout)
            self._returncode = self._number()
            self._server.close()
        return self._returncode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 - several tasks may wait on one socket
            await asyncio.sleep(0.01)
        return self.returncode

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def _number(self):
        return _NUMBER.unpack(self._server.recv(_NUMBER.size))[0]


def _load(name):
    from bot.cli.main import main

    with suppress(SystemExit), redirect_stdout(io.StringIO()):
        main([name, "--help"])
    # Only now, as it imports aiohttp, which `main` must prepare for.
    importlib.import_module("testkit.standin.launch")
    if name in ("run", "play"):
        from bot.play.places.zones import suggest_zones
        from bot.render.board import draw_board
        from engine import generate

        draw_board(generate(""))
        suggest_zones("a")


def _become_the_command(connection):
    """Only a parent learns an exit code, so this forks once more and stays to report it."""
    _, streams, *_ = socket.recv_fds(connection, 1, 3)
    with connection.makefile("rb") as request:
        (option, target, *arguments), cwd, env = pickle.load(request)
    if pid := os.fork():
        for stream in streams:
            os.close(stream)
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        with suppress(BrokenPipeError):
            connection.sendall(_NUMBER.pack(code))
        os._exit(0)

    _take_streams(streams)
    # Tests that a shell runs in the background ignore Ctrl-C, and the command would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with connection:
        connection.sendall(_NUMBER.pack(os.getpid()))
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update({"STANDIN_SEARCH_SECONDS": "0.1"} | env)
    sys.argv[1:] = arguments
    if option == "-m":
        from testkit.standin.launch import hasten

        hasten()
        runpy.run_module(target, run_name="__main__")
    else:
        runpy.run_path(target, run_name="__main__")


def _take_streams(streams):
    if os.isatty(streams[0]):
        # It must be the new session's own, or `getpass` and Ctrl-C would not use it.
        os.login_tty(os.dup(streams[0]))
    else:
        os.setsid()
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    # Python's own objects remember what kind of file each was.
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False)
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", buffering=1, closefd=False)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", buffering=1, closefd=False)


if __name__ == "__main__":
    _become_the_command(forking.fork_on_request(partial(_load, sys.argv[1])))
