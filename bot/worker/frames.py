"""Messages between the two processes: a length, then a pickle. Both ends are our own code."""

import pickle

HEADER_BYTES = 4


def frame(message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(HEADER_BYTES) + body


def body_length(header: bytes) -> int:
    return int.from_bytes(header)
