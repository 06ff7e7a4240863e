"""The backups that a running bot makes of itself, and the expiry of its old copies."""

import asyncio
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from threading import Event

from bot.core import threads
from bot.core.app import App
from bot.core.database import backups, comparing, files
from bot.core.database.copies import Copies
from bot.core.database.errors import DamagedError, Fault, StoreError
from bot.features.backups import pace as backup_pace
from bot.features.backups.pace import DAY, KEPT_FOR, LEAST_FREE_BYTES, Pace
from bot.features.backups.set_aside import SetAside
from bot.features.erasure import rules as erasure_rules

LOOK_EVERY = timedelta(minutes=5)
TICK_SECONDS = 1

log = logging.getLogger(__name__)


async def keep_backing_up(app: App, copies: Copies) -> None:
    """For `run`, which has the database locked."""
    stop = Event()
    set_aside = SetAside(copies, stop)
    try:
        while True:
            await app.time.confirmed()
            now, noted = app.now(), _size_of_notes(copies)
            if await threads.BACKUPS.run(back_up_and_thin, copies, now, stop):
                # No query may ever meet it, but backups have stopped, so `health` must fail.
                app.slow_read().db.explainer.met_damage = True
            await _tend_each(set_aside, copies, now)
            # The time may jump, as after a sleep, so one long wait would not do.
            while abs(app.now() - now) < LOOK_EVERY and noted == _size_of_notes(copies):  # noqa: ASYNC110
                await asyncio.sleep(TICK_SECONDS)
    finally:
        stop.set()


def _size_of_notes(copies: Copies) -> int:
    """It grows with each erasure."""
    try:
        return erasure_rules.notes_path(copies.database).stat().st_size
    except OSError:
        return 0


async def tidy_local_copies(app: App, copies: Copies) -> None:
    """For `play` and `demo`, which make no backups. A bot's copies are left to the bot."""
    if not copies.backups():
        await threads.BACKUPS.run(_expire_upgrade_copies, copies, app.now())
        await _tend_each(SetAside(copies), copies, app.now())


async def _tend_each(set_aside: SetAside, copies: Copies, now: datetime) -> None:
    for path in copies.set_aside_databases():
        with _logging_failure(f"Erasing from {path}"):
            await set_aside.tend(path, now)


def back_up_and_thin(copies: Copies, now: datetime, stop: Event | None = None) -> bool:
    """Returns whether damage stopped a backup that was due."""
    with _logging_failure("Removing unfinished copies"):
        copies.remove_leftovers()
    # The database's disk may be lost before a backup carries its latest erasure.
    for folder in copies.folders_in_use():
        with _logging_failure(f"Noting erasures in {folder}"):
            erasure_rules.copy_notes(copies.database, folder / copies.database.name)
    for folder in copies.folders:
        with _logging_failure(f"The backup to {folder}", stop) as errors:
            _back_up_if_due(copies, folder, now, stop)
        if not errors:
            break
    with _logging_failure("Deleting old backups", stop):
        _thin(copies, now)
    return any(isinstance(error, DamagedError) for error in errors)


def _expire_upgrade_copies(copies: Copies, now: datetime) -> None:
    with _logging_failure("Deleting old upgrade copies"):
        if expired := _expired_upgrade_copies(copies, now):
            backups.check(copies.database)
            for path in expired:
                _retire(copies, path, [copies.database])
            copies.remove_leftovers()


def pace_in(copies: Copies, folder: Path) -> Pace:
    held = sum(files.size(each.path) for each in copies.backups() if each.path.parent == folder)
    return backup_pace.pace_for(files.size(copies.database), _free_bytes(folder) + held)


def has_room(copies: Copies, folder: Path) -> bool:
    return _free_bytes(folder) - files.size(copies.database) >= LEAST_FREE_BYTES


def _back_up_if_due(copies: Copies, folder: Path, now: datetime, stop: Event | None) -> None:
    if not _is_due(copies, folder, now):
        return
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not has_room(copies, folder):
        _thin(copies, now)
    if not has_room(copies, folder):
        raise StoreError("the disk has no room for it; free some space", Fault.DISK_FULL)
    target = folder / copies.backup_name(now)
    backups.copy(copies.database, target, stop)
    log.info("Backed up to %s", target)


def _is_due(copies: Copies, folder: Path, now: datetime) -> bool:
    newest = next((each for each in copies.backups() if each.made_at <= now), None)
    if newest is None:
        return backups.has_had_a_player(copies.database) or bool(copies.upgrade_copies())
    # Early and not late, so that a restore loses no more than the pace says.
    age = now - newest.made_at + LOOK_EVERY
    if age <= pace_in(copies, folder).every:
        return False
    try:
        return age > DAY or comparing.differ(copies.database, newest.path)
    except StoreError:
        # The backup's own check tells which of the two is at fault.
        return True


def _thin(copies: Copies, now: datetime) -> None:
    kept = copies.backups()
    if not kept:
        return
    most = pace_in(copies, kept[0].path.parent).most_copies
    for backup in backup_pace.surplus(kept, now, most):
        _retire(copies, backup.path, [each.path for each in reversed(kept) if each > backup])
        kept.remove(backup)
    for path in _expired_upgrade_copies(copies, now):
        _retire(copies, path, [each.path for each in kept])


def _expired_upgrade_copies(copies: Copies, now: datetime) -> list[Path]:
    for copy in copies.upgrade_copies():
        if copy.made_at > now + DAY:
            # A wrong clock dated it, and would put off its expiry.
            os.utime(copy.path, (now.timestamp(), now.timestamp()))
    return [copy.path for copy in copies.upgrade_copies() if now - copy.made_at >= KEPT_FOR]


def _retire(copies: Copies, path: Path, newer: list[Path]) -> None:
    """Delete a copy, unless it is the last to hold some games, as after restoring an older one."""
    others = newer + copies.set_aside_databases()
    if any(comparing.is_covered(path, by=other) for other in others) or _is_damaged(path):
        files.delete(path)
    else:
        aside = copies.set_aside(path)
        log.warning("%s holds games that no other copy has, so it is kept as %s", path, aside)


def _is_damaged(path: Path) -> bool:
    try:
        backups.check(path)
    except DamagedError:
        return True
    return False


def _free_bytes(folder: Path) -> int:
    return shutil.disk_usage(next(each for each in (folder, *folder.parents) if each.exists())).free


@contextmanager
def _logging_failure(what: str, stop: Event | None = None) -> Iterator[list[Exception]]:
    """Whatever was due stays due, so it is tried again. The list gets the error, if any."""
    errors: list[Exception] = []
    try:
        yield errors
    except Exception as error:
        if stop and stop.is_set():
            raise
        errors.append(error)
        is_a_bug = not isinstance(error, StoreError | OSError)
        log.error("%s failed: %s", what, error, exc_info=is_a_bug)
