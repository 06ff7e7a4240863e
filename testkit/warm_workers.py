"""Workers for tests, forked from one process that has already loaded the solver.

A worker takes over two seconds to load it, and a fork a few milliseconds. Each fork is a new
process that runs the real worker's loop, with a socket in place of its two pipes.
"""

import asyncio
import os
import signal
import socket

from testkit import forking

NAME = "workers"
_PID_BYTES = 4


async def spawn():
    """In place of `bot.core.workers.process.spawn`."""
    answers, requests = await asyncio.open_unix_connection(forking.address_of(NAME))
    try:
        pid = int.from_bytes(await answers.readexactly(_PID_BYTES))
    except BaseException:
        requests.close()
        raise
    return _Fork(pid, requests, answers)


def wait_until_loaded():
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(forking.address_of(NAME))
        connection.recv(_PID_BYTES)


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


def _load():
    from bot.core.workers import jobs

    jobs.load_solver()
    jobs.load_readers()


def _become_a_worker(connection):
    from bot.core.workers.__main__ import serve

    try:
        connection.sendall(os.getpid().to_bytes(_PID_BYTES))
        os.dup2(connection.fileno(), 0)
        os.dup2(connection.fileno(), 1)
        serve()
    finally:
        os._exit(0)


if __name__ == "__main__":
    _become_a_worker(forking.fork_on_request(_load))
