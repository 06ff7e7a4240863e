"""Workers for tests, forked from one process that has already loaded the solver.

A worker takes over two seconds to load it, and a fork a few milliseconds. Each fork is a new
process that runs the real worker's loop, with a socket in place of its two pipes.
"""

import asyncio
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

# Holds the socket's path, for every process of a run of the tests.
ADDRESS = "STANDIN_WORKERS"
_PID_BYTES = 4


@contextmanager
def serving(*, load_now):
    """Unless `load_now`, the solver is loaded when the first worker is asked for."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        address = str(Path(folder, "workers"))
        listener.bind(address)
        listener.listen()
        command = [sys.executable, "-m", __name__, *(["now"] if load_now else [])]
        with (
            subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=listener,
                cwd=Path(__file__).parents[1],
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            ) as server,
            patch.dict(os.environ, {ADDRESS: address}),
        ):
            # If the server dies, a test must be refused and not left waiting.
            listener.close()
            try:
                yield
            finally:
                server.kill()


async def spawn():
    """In place of `bot.core.workers.process.spawn`."""
    answers, requests = await asyncio.open_unix_connection(os.environ[ADDRESS])
    try:
        pid = int.from_bytes(await answers.readexactly(_PID_BYTES))
    except BaseException:
        requests.close()
        raise
    return _Fork(pid, requests, answers)


class _Fork:
    """As much of `asyncio.subprocess.Process` as the bot uses."""

    def __init__(self, pid, stdin, stdout):
        self.pid, self.stdin, self.stdout = pid, stdin, stdout

    @property
    def returncode(self):
        return -signal.SIGKILL if self.stdout.at_eof() or self.stdin.is_closing() else None

    def kill(self):
        if self.returncode is None:
            os.kill(self.pid, signal.SIGKILL)

    async def wait(self):
        self.stdin.close()

    async def communicate(self, _):
        await self.wait()


def _fork_on_request(*, load_now):
    """Ends with its standard input. The listening socket is given as its standard output."""
    listener = socket.socket(fileno=os.dup(1))
    os.dup2(2, 1)

    def is_asked():
        return sys.stdin not in select.select([sys.stdin, listener], [], [])[0]

    if not (load_now or is_asked()):
        return
    from bot.core.workers import __main__ as worker
    from bot.core.workers import jobs

    jobs.load_solver()
    jobs.load_readers()
    # Nothing waits for the forks, which would otherwise stay as zombies.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while is_asked():
        with listener.accept()[0] as connection:
            if os.fork() == 0:
                try:
                    listener.close()
                    connection.sendall(os.getpid().to_bytes(_PID_BYTES))
                    os.dup2(connection.fileno(), 0)
                    os.dup2(connection.fileno(), 1)
                    worker.serve()
                finally:
                    os._exit(0)


if __name__ == "__main__":
    _fork_on_request(load_now="now" in sys.argv)
