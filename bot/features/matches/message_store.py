"""Each match's public message: where it is, and when it next needs a look."""

from datetime import datetime

from bot.core.database.session import Session
from bot.features.matches import store as match_store
from bot.features.matches.model import Match


async def outdate(db: Session, match_id: int, now: datetime) -> None:
    await db.run(
        """UPDATE matches SET revision = revision + 1,
                              message_due_at = min(coalesce(message_due_at, ?2), ?2)
           WHERE id = ?1 AND channel_id NOT NULL""",
        match_id,
        now,
    )


async def due(db: Session, now: datetime) -> list[Match]:
    return await match_store.where(db, "message_due_at <= ? ORDER BY message_due_at", now)


async def set_due(db: Session, match: Match, at: datetime | None) -> None:
    """If the match has changed since it was read, it stays due."""
    await db.run(
        "UPDATE matches SET message_due_at = ? WHERE id = ? AND revision = ?",
        at,
        match.id,
        match.revision,
    )


async def set_message(db: Session, match_id: int, message_id: int) -> None:
    await db.run("UPDATE matches SET message_id = ? WHERE id = ?", message_id, match_id)


async def set_ending(db: Session, match_id: int, message_id: int) -> None:
    await db.run("UPDATE matches SET ending_id = ? WHERE id = ?", message_id, match_id)
