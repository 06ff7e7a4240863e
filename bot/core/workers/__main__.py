"""A worker: one job at a time, until its parent closes the pipe or dies."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from bot.core.workers.frames import HEADER_BYTES, Outcome, Progress, frame

# A worker gives way to the bot, but still gets a quarter of a core that another program wants.
# At 16 it would get a thirtieth, and a player would wait minutes for a hint.
_NICENESS = 5
_REPORT_EVERY_SECONDS = 0.25
_LEAST_PROGRESS_SECONDS = 0.002


def serve() -> None:
    # Ctrl-C reaches the whole process group, and it is the parent that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    requests = sys.stdin.buffer
    # Nothing that a library prints may land among the answers.
    with os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)
        while header := requests.read(HEADER_BYTES):
            with _reporting_progress(answers):
                answer = _answer(requests.read(int.from_bytes(header)))
            _send(answers, answer)


def _answer(request: bytes) -> bytes:
    began = time.process_time()
    try:
        function, arguments = pickle.loads(request)
        result = function(*arguments)
        return frame(Outcome(time.process_time() - began, result))
    except Exception as error:
        sent = _picklable(error)
        # Pickling drops a traceback, but keeps a note.
        sent.add_note(f"In the worker: {traceback.format_exc()}")
        return frame(Outcome(time.process_time() - began, error=sent))


def _picklable(error: Exception) -> Exception:
    """One may hold an open file, or have an `__init__` that does not take its own `args`."""
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return RuntimeError(repr(error))
    return error


@contextmanager
def _reporting_progress(answers: BinaryIO) -> Iterator[None]:
    """Reports go out only while the job computes, so silence tells the parent that it is stuck."""
    began, done = time.process_time(), threading.Event()

    def report() -> None:
        reported = 0.0
        with suppress(BrokenPipeError):
            while not done.wait(_REPORT_EVERY_SECONDS):
                used = time.process_time() - time.thread_time() - began
                if used - reported > _LEAST_PROGRESS_SECONDS:
                    _send(answers, frame(Progress(used)))
                    reported = used

    reporter = threading.Thread(target=report)
    reporter.start()
    try:
        yield
    finally:
        done.set()
        reporter.join()


def _send(answers: BinaryIO, message: bytes) -> None:
    answers.write(message)
    answers.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        serve()
