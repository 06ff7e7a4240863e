"""Reading the files that commands are given. `-` is standard input."""

import sys
from pathlib import Path

from bot.cli.errors import CommandError, file_errors
from engine import Board, UnreadableBoardError
from engine.boardtext import read_boards

MOST_BYTES = 50_000_000


def read_bytes(name: str, most: int = MOST_BYTES) -> bytes:
    with file_errors("read", name):
        if name == "-":
            data = sys.stdin.buffer.read(most + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(most + 1)
    if len(data) > most:
        raise CommandError(f"{label(name)} is larger than the limit of {most / 1e6:g} MB")
    return data


def load_boards(name: str) -> list[Board]:
    try:
        return read_boards(read_bytes(name))
    except UnreadableBoardError as error:
        raise CommandError(f"{label(name)}: {error}") from error


def label(name: str) -> str:
    return "standard input" if name == "-" else name
