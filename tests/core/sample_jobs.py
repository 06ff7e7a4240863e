"""Jobs for a real worker, whose timing a test controls through files."""

import os
import threading
import time

from engine import Board, Game, Move
from engine.vision import UnsureReadingError


def hold(started, release):
    started.touch()
    while not release.exists():
        time.sleep(0.01)


def after_hold(started, release, function, *arguments, **options):
    hold(started, release)
    return function(*arguments, **options)


def chatter():
    print("noise on standard output")
    return os.getpid(), dict(os.environ)


def compute(cpu_seconds, pause=0):
    """With a `pause`, it gets only a share of the processor, as on a busy machine."""
    end = time.thread_time() + cpu_seconds
    while (now := time.thread_time()) < end:
        while time.thread_time() < now + 0.01:
            pass
        time.sleep(pause)


class OwnArgumentsError(Exception):
    def __init__(self, row, column):
        super().__init__(f"row {row}, column {column}")
        self.row = row


def wrong_sum():
    Game.replay(Board.from_line("45".ljust(170, ".")), [Move(1, 1, 1, 2)])


def unsure_reading():
    raise UnsureReadingError(seen="12?")


def own_arguments():
    raise OwnArgumentsError(3, 7)


def holds_a_lock():
    raise ValueError("apple", threading.Lock())
