"""The reminders that players asked for."""

import datetime as dt
from dataclasses import astuple, replace

from bot.core.database.session import Row, Session, from_millis
from bot.features.reminders.model import Reminder
from bot.play.feature import Erasure
from bot.play.players import data_store
from bot.play.players.data_store import SERVER, THEIRS

EXPORTS = {
    "reminders": f"""SELECT {SERVER}, minute, due_at, reminded_on, unanswered, zone, language
                     FROM reminders WHERE {THEIRS}"""
}


async def get(db: Session, server_id: int, user_id: int) -> Reminder | None:
    row = await db.row(
        "SELECT * FROM reminders WHERE server_id = ? AND user_id = ?", server_id, user_id
    )
    return _from_row(row) if row else None


async def due(db: Session, now: dt.datetime) -> list[Reminder]:
    rows = await db.rows("SELECT * FROM reminders WHERE due_at <= ? ORDER BY due_at", now)
    return [_from_row(row) for row in rows]


async def save(db: Session, reminder: Reminder) -> None:
    await db.run(
        """INSERT OR REPLACE INTO reminders
               (server_id, user_id, minute, due_at, reminded_on, channel_id, unanswered, zone,
                language)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *astuple(reminder),
    )


async def remove(db: Session, server_id: int, user_id: int) -> None:
    await db.run("DELETE FROM reminders WHERE server_id = ? AND user_id = ?", server_id, user_id)


def _from_row(row: Row) -> Reminder:
    """The table's columns are named as the fields are."""
    due_at = None if row["due_at"] is None else from_millis(row["due_at"])
    reminded_on = row["reminded_on"] and dt.date.fromisoformat(row["reminded_on"])
    return replace(Reminder(**row), due_at=due_at, reminded_on=reminded_on)


async def erase(db: Session, erasure: Erasure) -> None:
    await db.run(f"DELETE FROM reminders WHERE {data_store.erased_rows(erasure)}", erasure.user_id)
