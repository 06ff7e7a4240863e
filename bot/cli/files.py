"""Reading and writing the files that commands are given. `-` is standard input."""

import os
import sys
from pathlib import Path

from boltons.fileutils import atomic_save

from bot.cli.errors import CommandError, file_errors
from bot.lab.table import TABLE_HEADER
from engine import Board, UnreadableBoardError
from engine.boardtext import read_boards

MOST_BYTES = 50_000_000
_SQLITE = b"SQLite format 3"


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


def check_output(path: Path, reading: str = "-") -> None:
    """Refuse a place that cannot be written, or whose file would be a real loss."""
    with file_errors("write", path):
        if path.is_dir():
            raise CommandError(f"cannot write {path}: it is a directory")
        if not path.parent.is_dir():
            raise CommandError(f"cannot write {path}: there is no such directory")
        if not path.is_file():
            return
        if not os.access(path, os.W_OK):
            raise CommandError(f"cannot write {path}: it is read-only")
        if reading != "-" and Path(reading).exists() and path.samefile(reading):
            raise CommandError(f"cannot write {path}: it is being read; choose another file")
        with path.open("rb") as file:
            if file.read(len(_SQLITE)) == _SQLITE:
                raise CommandError(f"cannot write {path}: it is a database; choose another file")


def check_table_output(path: Path, reading: str) -> None:
    """Also refuse a file of boards, which `rate --table a.txt b.txt` names as its output."""
    check_output(path, reading)
    if not path.is_file():
        return
    try:
        data = read_bytes(str(path))
        read_boards(data)
    except (CommandError, UnreadableBoardError):
        return
    if not data.startswith(TABLE_HEADER.encode()):
        raise CommandError(f"cannot write {path}: it holds boards; choose another file")


def write_output(path: Path, data: bytes) -> None:
    """An older file is replaced only once the new one is whole."""
    check_output(path)
    with file_errors("write", path):
        if path.exists() and not path.is_file():  # a pipe or a device
            path.write_bytes(data)
            return
        with atomic_save(str(path.resolve()), overwrite_part=True) as file:
            file.write(data)


def label(name: str) -> str:
    return "standard input" if name == "-" else name
