"""For `applegame backup` and `restore`: copies of the whole database."""

from datetime import datetime
from pathlib import Path

from bot.core import threads
from bot.core.app import open_app
from bot.core.database import backups, comparing, copies
from bot.core.database.connections import upgrade_copy
from bot.core.database.copies import RESTORING_PREFIX, Copies, Copy
from bot.core.database.errors import DamagedError, StoreError
from bot.features.backups.pace import KEPT_FOR
from bot.features.erasure import rules as erasure_rules
from bot.play.outages import rules as outage_rules

__all__ = ["KEPT_FOR", "RESTORING_PREFIX", "Copies", "Copy"]

# Far more games than are played between two backups.
_MOST_IDS_LOST = 1_000_000


def is_database(path: Path) -> bool:
    """Whether the file's header is applegame's. Never ask this of an open database."""
    return backups.is_ours(path)


def is_lost(own: Copies) -> bool:
    """Whether the database is missing or empty, though there are copies of it."""
    return bool(own.restorable()) and backups.is_blank(own.database)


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


async def prepare_restore(own: Copies, backup: Path, target: Path, now: datetime) -> None:
    """A checked copy, with nobody in it who was erased, and no old button or link that works."""
    await threads.BACKUPS.run(backups.copy, backup, target)
    await upgrade_copy(target)
    known = [own.database, *own.set_aside_databases(), *(each.path for each in own.restorable())]
    # Seconds since 1970 pass the ids of a database that left no trace, unless the clock is slow.
    highest = max(backups.highest_id(path) for path in (target, *known))
    backups.skip_ids(target, to=max(int(now.timestamp()), highest + _MOST_IDS_LOST))
    for path in known:
        erasure_rules.learn_from(own.database, path)
    for folder in own.folders_in_use():
        erasure_rules.copy_notes(folder / own.database.name, own.database)
    await erasure_rules.after_restore(own.database, target, now)
    async with open_app(target, lambda: now, secret="") as app:
        await outage_rules.note_restore(app)


def put_in_place(own: Copies, prepared: Path) -> Path | None:
    """Returns where the database that was there has gone, if it held anything."""
    aside = None
    if copies.size(own.database):
        # A log with no database is set aside too, and must be found again.
        own.database.touch(mode=0o600)
        aside = own.set_aside(own.database)
    copies.delete(own.database)
    prepared.rename(own.database)
    return aside
