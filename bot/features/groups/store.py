"""Which places are groups, and when each was last used."""

from collections.abc import Iterable
from datetime import datetime

from bot.core.database.session import Session
from bot.play.places.model import PlaceType


async def note_use(db: Session, place_id: int, now: datetime) -> None:
    """A server that has removed the bot becomes a group, and keeps its history."""
    await db.run(
        """INSERT INTO servers (id, type, used_at) VALUES (?1, ?2, ?3)
           ON CONFLICT (id) DO UPDATE SET type = ?2, used_at = ?3, removed_at = NULL""",
        place_id,
        PlaceType.GROUP,
        now,
    )


async def make_servers(db: Session, place_ids: Iterable[int]) -> None:
    """A daily post from before the bot was removed becomes due again."""
    await db.run_many(
        """UPDATE servers SET type = ?, used_at = NULL,
               post_due_at = CASE WHEN channel_id NOT NULL THEN 0 END
           WHERE id = ?""",
        [(PlaceType.SERVER, place_id) for place_id in place_ids],
    )


async def unused(db: Session, since: datetime, since_if_empty: datetime) -> list[int]:
    return await db.column(
        """SELECT id FROM servers WHERE type = ? AND used_at <= CASE
               WHEN EXISTS (SELECT 1 FROM members WHERE server_id = servers.id)
               THEN ? ELSE ? END""",
        PlaceType.GROUP,
        since,
        since_if_empty,
    )
