"""Boards that players bring to be rated: pasted, in a file, or in a screenshot."""

import asyncio
import mimetypes
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.game.arcade import Arcade
from bot.game.refusals import RefusedError, Why
from bot.worker import jobs
from engine import Board
from engine.boardtext import read_boards
from engine.vision import MOST_BYTES

# Room for a thousand boards, and quick to read whatever it holds.
MOST_TEXT_BYTES = 500_000
_READING_SECONDS = 2
_IMAGE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")


@dataclass(frozen=True, slots=True)
class Upload:
    """`read` raises `OSError` if the file cannot be had."""

    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


async def boards_in_text(text: str | bytes) -> list[Board]:
    return await asyncio.to_thread(read_boards, text)


async def boards_in_upload(
    arcade: Arcade, user_id: int, upload: Upload
) -> tuple[list[Board], bool]:
    """The boards, and whether the file was a screenshot."""
    _require_within(upload.size, MOST_BYTES)
    arcade.analyst.charge(user_id, 1)
    try:
        data = await upload.read()
    except OSError as error:
        raise RefusedError(Why.NO_FILE, cause=error.strerror or str(error)) from error
    kind = mimetypes.guess_type(upload.name)[0] or ""
    if data.startswith(_IMAGE_SIGNATURES) or kind.startswith("image/"):
        return [await arcade.analyst.ask(user_id, _READING_SECONDS, jobs.read, data)], True
    _require_within(len(data), MOST_TEXT_BYTES)
    return await boards_in_text(data), False


def _require_within(size: int, most: int) -> None:
    if size > most:
        raise RefusedError(Why.FILE_TOO_LARGE, megabytes=f"{most / 1e6:g}")
