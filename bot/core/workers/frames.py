"""Messages between the bot and a worker: a length, then a pickle. Both ends are our own code."""

import inspect
import io
import pickle
from typing import Any, NamedTuple

HEADER_BYTES = 4


class Progress(NamedTuple):
    """The job is still computing, and has used this much CPU time."""

    cpu_seconds: float


class Outcome(NamedTuple):
    """The job's result, or else its error. Pickling drops a traceback, so that comes as text."""

    cpu_seconds: float
    result: object = None
    error: Exception | None = None
    traceback: str = ""


def frame(message: object) -> bytes:
    body = io.BytesIO()
    _Pickler(body).dump(message)
    return body.tell().to_bytes(HEADER_BYTES) + body.getbuffer()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        # Pickle rebuilds an error by calling its class with `args`, which is seldom what an
        # `__init__` written in Python takes.
        kind = type(value)
        if (
            isinstance(value, Exception)
            and inspect.isfunction(kind.__init__)
            and kind.__reduce__ is Exception.__reduce__
        ):
            return kind.__new__, (kind, *value.args), value.__dict__
        return NotImplemented
