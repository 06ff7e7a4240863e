"""Messages between the bot and a worker: a length, then a pickle. Both ends are our own code."""

import pickle
from typing import NamedTuple

HEADER_BYTES = 4


class Progress(NamedTuple):
    """The job is still computing, and has used this much CPU time."""

    cpu_seconds: float


class Outcome(NamedTuple):
    """The job's result, or else its error."""

    cpu_seconds: float
    result: object = None
    error: Exception | None = None


def frame(message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(HEADER_BYTES) + body
