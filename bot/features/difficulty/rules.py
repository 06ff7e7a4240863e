"""Rating boards, and reading those that players paste, attach or show in a screenshot."""

import mimetypes
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from bot.core import threads
from bot.core.app import App
from bot.core.rate_limits import LIGHT_SECONDS
from bot.core.refusals import RefusedError
from bot.core.workers import jobs
from bot.features.difficulty.refusals import DifficultyReason
from engine import Board, Rating, rate
from engine.boardtext import read_boards
from engine.boardtext.decoding import PICTURE_SIGNATURES
from engine.vision import MOST_BYTES

# Room for a thousand boards, and quick to read whatever it holds.
MOST_TEXT_BYTES = 500_000
MOST_BOARDS = 10
_READING_SECONDS = 4

# A whole server asks about the same board.
_rate = lru_cache(maxsize=256)(rate)


@dataclass(frozen=True, slots=True)
class Upload:
    """`read` raises `OSError` if the file cannot be had."""

    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


async def ratings_of(app: App, user_id: int, boards: Sequence[Board]) -> list[Rating]:
    """Of the first `MOST_BOARDS`."""
    rated = boards[:MOST_BOARDS]
    app.charge(user_id, LIGHT_SECONDS * len(rated))
    return [await threads.QUICK.run(_rate, board) for board in rated]


async def boards_in_text(text: str) -> list[Board]:
    """For what fits in a message. A file may take seconds, so a worker reads that."""
    return await threads.QUICK.run(read_boards, text)


async def boards_in_upload(app: App, user_id: int, upload: Upload) -> tuple[list[Board], bool]:
    """The boards, and whether the file was a screenshot."""
    _require_within(upload.size, MOST_BYTES)
    download = partial(_download, upload)
    return await app.job_runner.read_for(user_id, _READING_SECONDS, jobs.read_file, download)


async def _download(upload: Upload) -> tuple[bytes, bool]:
    """The file's bytes, and whether it is a picture."""
    try:
        data = await upload.read()
    except FileNotFoundError as error:
        raise RefusedError(DifficultyReason.NO_SUCH_FILE) from error
    except (IsADirectoryError, PermissionError) as error:
        raise RefusedError(DifficultyReason.UNREADABLE_FILE) from error
    except OSError as error:
        raise RefusedError(DifficultyReason.NO_FILE) from error
    kind = mimetypes.guess_type(upload.name)[0] or ""
    is_picture = data.startswith(PICTURE_SIGNATURES) or kind.startswith("image/")
    _require_within(len(data), MOST_BYTES if is_picture else MOST_TEXT_BYTES)
    return data, is_picture


def _require_within(size: int, most: int) -> None:
    if size > most:
        raise RefusedError(DifficultyReason.FILE_TOO_LARGE, megabytes=f"{most / 1e6:g}")
