"""A type for arguments that are counts. argparse names the flag of one that is refused."""

import math
from argparse import ArgumentTypeError
from collections.abc import Callable


def whole_number(least: int, most: float = math.inf) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and least <= int(text) <= most:
            return int(text)
        end = "up" if most == math.inf else f"to {most:,}"
        raise ArgumentTypeError(f"expected a whole number from {least} {end}, not {text!r}")

    return read
