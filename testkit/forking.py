"""Servers that load something slow once, and then fork a process for each test that needs it."""

import gc
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

# Names the folder of the servers' sockets, for every process of a run of the tests.
FOLDER = "STANDIN_FORKS"


def is_serving():
    return FOLDER in os.environ


def address_of(name):
    return str(Path(os.environ[FOLDER], name))


@contextmanager
def serving(modules, *, load_now):
    """From each server's name to its module. Unless `load_now`, it loads when it is first asked."""
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, {FOLDER: folder}),
        ExitStack() as stack,
    ):
        for name, module in modules.items():
            # Only the server keeps it open, so if that dies a test is refused and not left waiting.
            with socket.create_server(address_of(name), family=socket.AF_UNIX) as listener:
                server = subprocess.Popen(
                    [sys.executable, "-m", module, name, *(["now"] if load_now else [])],
                    stdin=subprocess.PIPE,
                    stdout=listener,
                    cwd=Path(__file__).parents[1],
                )
            stack.enter_context(server)
            stack.callback(server.kill)
        yield


def fork_on_request(load):
    """Returns only in a fork, with its connection. The server ends with its standard input."""
    # `serving` gave it as the standard output.
    listener = socket.socket(fileno=os.dup(1))
    os.dup2(2, 1)

    def wait_for_request():
        if sys.stdin in select.select([sys.stdin, listener], [], [])[0]:
            sys.exit()

    if "now" not in sys.argv:
        wait_for_request()
    load()
    # A fork's collector would otherwise touch, and so copy, all that it inherits.
    gc.freeze()
    # Nothing waits for the forks, which would otherwise stay as zombies.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        wait_for_request()
        connection, _ = listener.accept()
        if os.fork() == 0:
            listener.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return connection
        connection.close()
