"""Databases that a restore replaced. They stay, so erasures must reach them too."""

import logging
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Event

from bot.core import threads
from bot.core.database import backups, files
from bot.core.database.connections import upgrade_copy
from bot.core.database.copies import Copies
from bot.core.database.errors import DamagedError
from bot.features.erasure import rules as erasure_rules

DAMAGED_KEPT_FOR = timedelta(days=30)

log = logging.getLogger(__name__)


class SetAside:
    def __init__(self, copies: Copies, stop: Event | None = None) -> None:
        self._copies = copies
        self._stop = stop
        self._checked: set[Path] = set()

    async def tend(self, path: Path, now: datetime) -> None:
        """Apply the erasures that it lacks. One too damaged for that is kept for a time."""
        if deadline := deleted_at(path):
            if now >= deadline:
                await threads.BACKUPS.run(_delete, path)
            return
        try:
            if path not in self._checked:
                await threads.BACKUPS.run(_check, path, self._stop)
                await upgrade_copy(path)
                self._checked.add(path)
            await erasure_rules.apply_to(self._copies.database, path, now)
        except DamagedError:
            await threads.BACKUPS.run(_mark, path, now + DAMAGED_KEPT_FOR)


def deleted_at(path: Path) -> datetime | None:
    """When a set-aside database goes, if it was found damaged and has not been changed since."""
    try:
        deadline, written = _marker(path).read_text(encoding="utf-8").split()
        is_the_same = int(written) == path.stat().st_mtime_ns
        return datetime.fromisoformat(deadline).astimezone(UTC) if is_the_same else None
    except (OSError, ValueError):
        return None


def _check(path: Path, stop: Event | None) -> None:
    if backups.is_blank(path):
        raise DamagedError
    backups.check(path, stop)


def _mark(path: Path, deadline: datetime) -> None:
    _marker(path).write_text(f"{deadline.isoformat()} {path.stat().st_mtime_ns}", encoding="utf-8")
    log.warning("%s is too damaged to erase from, so it goes on %s", path, deadline.date())


def _delete(path: Path) -> None:
    files.delete(path)
    _marker(path).unlink()
    log.info("Deleted %s, which was damaged", path)


def _marker(path: Path) -> Path:
    return Path(f"{path}.damaged")
