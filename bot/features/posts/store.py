"""Which daily posts are due, intended and sent."""

from dataclasses import dataclass
from datetime import datetime

from bot.core.database.session import Session, from_millis


@dataclass(frozen=True, slots=True)
class Post:
    attempts: int
    attempted_at: datetime
    sent: bool


async def due_servers(db: Session, now: datetime) -> list[int]:
    return await db.column(
        "SELECT id FROM servers WHERE post_due_at <= ? ORDER BY post_due_at", now
    )


async def set_due(db: Session, server_id: int, due_at: datetime | None) -> None:
    await db.run("UPDATE servers SET post_due_at = ? WHERE id = ?", due_at, server_id)


async def get(db: Session, contest_id: int) -> Post | None:
    row = await db.row("SELECT * FROM posts WHERE contest_id = ?", contest_id)
    if row is None:
        return None
    return Post(row["attempts"], from_millis(row["attempted_at"]), row["sent_at"] is not None)


async def record_intent(db: Session, contest_id: int, now: datetime) -> None:
    await db.run(
        """INSERT INTO posts (contest_id, attempts, attempted_at) VALUES (?1, 1, ?2)
           ON CONFLICT (contest_id) DO UPDATE SET attempts = attempts + 1, attempted_at = ?2""",
        contest_id,
        now,
    )


async def record_sent(db: Session, contest_id: int, sent_at: datetime) -> None:
    """A post that is found in its channel has no intent, if a restore has lost that."""
    await db.run(
        """INSERT INTO posts (contest_id, attempts, attempted_at, sent_at) VALUES (?1, 1, ?2, ?2)
           ON CONFLICT (contest_id) DO UPDATE SET sent_at = ?2""",
        contest_id,
        sent_at,
    )


async def withdraw_intent(db: Session, contest_id: int) -> None:
    await db.run("DELETE FROM posts WHERE contest_id = ? AND sent_at IS NULL", contest_id)
