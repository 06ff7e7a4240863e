"""For `applegame backup` and `restore`: copies of the whole database."""

from datetime import datetime
from pathlib import Path

from bot.core import threads
from bot.core.app import open_app
from bot.core.database import backups, comparing, files
from bot.core.database.backups import is_database
from bot.core.database.connections import upgrade_copy
from bot.core.database.copies import RESTORING_PREFIX, Copies, Copy
from bot.core.database.errors import DamagedError, StoreError
from bot.features.backups.pace import KEPT_FOR
from bot.features.erasure import rules as erasure_rules
from bot.play.outages import rules as outage_rules

__all__ = ["KEPT_FOR", "RESTORING_PREFIX", "Copies", "Copy", "is_database"]

# Far more games than are played between two backups.
_MOST_IDS_LOST = 1_000_000


def is_lost(copies: Copies) -> bool:
    """Whether the database is missing or empty, though there are copies of it."""
    return bool(copies.restorable()) and backups.is_blank(copies.database)


def back_up(database: Path, target: Path) -> None:
    """Safe while the bot plays on. The target is replaced only by a whole, sound copy."""
    with backups.checked_copy(database, target) as draft:
        if target.exists() and target.stat().st_size:
            _require_nothing_lost(target, draft)


def _require_nothing_lost(target: Path, draft: Path) -> None:
    try:
        holds_more = comparing.has_more_play(target, than=draft)
    except DamagedError:
        raise StoreError(
            f"{target} is damaged, so it may hold games that exist nowhere else; "
            "delete it, or back up to another file"
        ) from None
    if holds_more:
        raise StoreError(
            f"{target} holds games or moves that this database never had; "
            "restore it, or back up to another file"
        )


async def prepare_restore(copies: Copies, backup: Path, target: Path, now: datetime) -> None:
    """A checked copy, with nobody in it who was erased, and no old button or link that works."""
    await threads.BACKUPS.run(backups.copy, backup, target)
    await upgrade_copy(target)
    known = [
        copies.database,
        *copies.set_aside_databases(),
        *(each.path for each in copies.restorable()),
    ]
    # Seconds since 1970 pass the ids of a database that left no trace, unless the clock is slow.
    highest = max(backups.highest_id(path) for path in (target, *known))
    backups.skip_ids(target, to=max(int(now.timestamp()), highest + _MOST_IDS_LOST))
    for path in known:
        erasure_rules.learn_from(copies.database, path)
    for folder in copies.folders_in_use():
        erasure_rules.copy_notes(folder / copies.database.name, copies.database)
    await erasure_rules.after_restore(copies.database, target, now)
    async with open_app(target, lambda: now, secret="") as app:
        await outage_rules.note_restore(app)


def put_in_place(copies: Copies, prepared: Path) -> Path | None:
    """Returns where the database that was there has gone, if it held anything."""
    aside = None
    if files.size(copies.database):
        # A log with no database is set aside too, and must be found again.
        copies.database.touch(mode=0o600)
        aside = copies.set_aside(copies.database)
    files.delete(copies.database)
    prepared.rename(copies.database)
    return aside
