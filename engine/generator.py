"""Seeded boards. A seed gives the same board forever, so nothing here may change."""

import hashlib
import itertools
from collections.abc import Iterator

from engine.board import CELLS, TARGET, Board

# 252 is the largest multiple of 9 in a byte; higher bytes would favour small digits.
_FIRST_SKIPPED_BYTE = 252


def generate(seed: str) -> Board:
    """Draw uniform digits, 170 at a time, until their total is a multiple of 10."""
    digits = (1 + byte % 9 for byte in _shake_stream(seed) if byte < _FIRST_SKIPPED_BYTE)
    while True:
        attempt = bytes(itertools.islice(digits, CELLS))
        if sum(attempt) % TARGET == 0:
            return Board(attempt)


def _shake_stream(seed: str) -> Iterator[int]:
    # hashlib cannot continue a digest, but a longer one begins with the shorter one.
    shake = hashlib.shake_256(seed.encode())
    read, length = 0, 2048
    while True:
        yield from shake.digest(length)[read:]
        read, length = length, length * 2
