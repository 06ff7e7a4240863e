"""The worker: one job at a time, until its parent closes the pipe or dies."""

import os
import pickle
import signal
import sys
from contextlib import suppress

from bot.worker.frames import HEADER_BYTES, body_length, frame


def serve() -> None:
    # Ctrl-C reaches the whole process group, and it is the parent that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    requests = sys.stdin.buffer
    # Nothing that a library prints may land among the answers.
    with os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)
        while header := requests.read(HEADER_BYTES):
            job, arguments = pickle.loads(requests.read(body_length(header)))
            try:
                answer = frame((job(*arguments), None))
            except Exception as error:
                answer = frame((None, error))
            answers.write(answer)
            answers.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        serve()
