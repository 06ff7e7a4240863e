"""A collection on disk. It is whole after every board, so a stopped run can be resumed."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from boltons.fileutils import atomic_save
from filelock import FileLock, Timeout

from bot.lab.collect import CollectError
from engine import Board, UnreadableBoardError
from engine.boardtext import read_boards
from engine.vision import UnsureReadingError, read_screenshot


class Collection:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.boards_file = folder / "boards.txt"
        self.aside_folder = folder / "set-aside"
        saved = self.boards_file.read_bytes() if self.boards_file.exists() else b""
        try:
            self.boards = read_boards(saved) if saved.strip() else []
        except UnreadableBoardError as error:
            raise CollectError(f"Cannot resume from {self.boards_file}: {error}") from error

    @property
    def set_aside(self) -> int:
        return len(list(self.aside_folder.glob("*.png")))

    def screenshot_of(self, board: Board) -> Path:
        """Named after the board, so that deleting a line of `boards.txt` confuses nothing."""
        name = hashlib.sha256(board.line.encode()).hexdigest()[:12]
        return self.folder / "screenshots" / f"{name}.png"

    def add(self, screenshot: bytes) -> str | None:
        """Keep the screenshot's board, or set the screenshot aside and return the reason."""
        try:
            board = read_screenshot(screenshot)
        except UnreadableBoardError as error:
            seen = error.seen if isinstance(error, UnsureReadingError) else ""
            return self._put_aside(screenshot, str(error), seen)
        if not board.is_full:
            return self._put_aside(screenshot, "Some apples are missing", str(board))
        if board in self.boards:
            return self._put_aside(screenshot, "This board is already collected", str(board))

        _write(self.screenshot_of(board), screenshot)
        lines = "".join(f"{kept.line}\n" for kept in [*self.boards, board])
        _write(self.boards_file, lines.encode())
        self.boards.append(board)
        return None

    def _put_aside(self, screenshot: bytes, reason: str, seen: str) -> str:
        number = self.set_aside + 1
        while (path := self.aside_folder / f"{number:04}.png").exists():
            number += 1
        _write(path.with_suffix(".txt"), f"{reason}\n{seen}".strip().encode() + b"\n")
        _write(path, screenshot)
        return reason


@contextmanager
def open_collection(folder: Path) -> Iterator[Collection]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise CollectError(f"Another collector is writing to {folder}") from None
    with lock:
        yield Collection(folder)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    with atomic_save(str(path), overwrite_part=True) as file:
        file.write(data)
