"""Where the bot's own copies of a database are, and what they are called.

backups            applegame.db.backups/applegame.db.2030-01-31-235900Z.backup
upgrade copies     applegame.db.v6.backup
set aside          applegame.db.replaced-1
"""

import itertools
import re
import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.core.database.files import parts

DRAFT_SUFFIX = ".draft"
RESTORING_PREFIX = ".restoring-"
_TIME = "%Y-%m-%d-%H%M%SZ"
# No command is still at work on a temporary file that is this old.
_ABANDONED_AFTER_SECONDS = 24 * 3600


class Copy(NamedTuple):
    made_at: datetime
    path: Path


class Copies:
    def __init__(self, database: Path, chosen_folder: Path | None = None) -> None:
        self.database = database.resolve()
        usual = Path(f"{self.database}.backups")
        # The first that can be written gets new backups, so an unplugged drive stops none.
        self.folders = list(
            dict.fromkeys([chosen_folder.resolve() if chosen_folder else usual, usual])
        )
        self._name = re.escape(self.database.name)

    def backup_name(self, now: datetime) -> str:
        return f"{self.database.name}.{now.astimezone(UTC):{_TIME}}.backup"

    def backups(self) -> list[Copy]:
        """Newest first. A file gets such a name only once it has passed its check."""
        pattern = rf"{self._name}\.(\d{{4}}-\d\d-\d\d-\d{{6}}Z)\.backup"
        found = [
            Copy(datetime.strptime(match[1], _TIME).replace(tzinfo=UTC), path)
            for folder in self.folders
            for path, match in _matching(folder, pattern)
        ]
        return sorted(found, reverse=True)

    def folders_in_use(self) -> set[Path]:
        return {each.path.parent for each in self.backups()}

    def upgrade_copies(self) -> list[Copy]:
        found = _matching(self.database.parent, rf"{self._name}\.v\d+\.backup")
        dated = [Copy(datetime.fromtimestamp(path.stat().st_mtime, UTC), path) for path, _ in found]
        return sorted(dated, reverse=True)

    def restorable(self) -> list[Copy]:
        """Best first. An upgrade copy is dated only by the machine's clock, so it comes last."""
        return self.backups() + self.upgrade_copies()

    def set_aside_databases(self) -> list[Path]:
        return [path for path, _ in _matching(self.database.parent, rf"{self._name}\.replaced-\d+")]

    def set_aside(self, path: Path) -> Path:
        """Move the database, or a copy of it, to a name under which it does not expire."""
        names = (Path(f"{self.database}.replaced-{number}") for number in itertools.count(1))
        aside = next(name for name in names if not any(part.exists() for part in parts(name)))
        for source, target in zip(parts(path), parts(aside), strict=True):
            if source.exists():
                shutil.move(source, target)
        return aside

    def remove_leftovers(self) -> None:
        """Those of a kill in mid-copy. Call this with the database locked, and between backups."""
        draft = rf"\.{self._name}\.(v\d+|[\d-]+Z)\.backup\.\w{{8}}({DRAFT_SUFFIX})?(-\w+)?"
        for folder in (self.database.parent, *self.folders):
            for path, _ in _matching(folder, draft):
                path.unlink(missing_ok=True)
        # Its name does not say which database it was for.
        for path, _ in _matching(self.database.parent, rf"\{RESTORING_PREFIX}\w{{8}}"):
            if _is_abandoned(path):
                shutil.rmtree(path)


def remove_abandoned_drafts(target: Path) -> None:
    pattern = rf"\.{re.escape(target.name)}\.\w{{8}}{DRAFT_SUFFIX}(-\w+)?"
    for path, _ in _matching(target.parent, pattern):
        with suppress(OSError):
            if _is_abandoned(path):
                path.unlink()


def _is_abandoned(path: Path) -> bool:
    return abs(time.time() - path.stat().st_mtime) > _ABANDONED_AFTER_SECONDS


def _matching(folder: Path, pattern: str) -> list[tuple[Path, re.Match[str]]]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [(path, match) for path in paths if (match := re.fullmatch(pattern, path.name))]
