"""Members whom an admin has unranked. `scores.counted` is what leaves their games out."""

import datetime as dt

from bot.core.database.session import Session
from bot.play.players.model import Player


async def is_unranked(db: Session, server_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM unrankings WHERE server_id = ? AND user_id = ? AND lifted_at IS NULL"
    return await db.exists(sql, server_id, user_id)


async def put(db: Session, server_id: int, user_id: int, lifted_at: dt.datetime | None) -> None:
    await db.run(
        "INSERT OR REPLACE INTO unrankings (server_id, user_id, lifted_at) VALUES (?, ?, ?)",
        server_id,
        user_id,
        lifted_at,
    )
    # The row of a member who is back is kept only to tell them, so not if they erased their data.
    await db.run(
        """DELETE FROM unrankings WHERE server_id = ?1 AND user_id = ?2 AND lifted_at NOT NULL
           AND NOT EXISTS (SELECT 1 FROM members WHERE server_id = ?1 AND user_id = ?2)""",
        server_id,
        user_id,
    )


async def members(db: Session, server_id: int) -> list[Player]:
    """One who has erased their data has an id in place of a name."""
    rows = await db.rows(
        """SELECT user_id, coalesce(name, CAST(user_id AS TEXT))
           FROM unrankings LEFT JOIN members USING (server_id, user_id)
           WHERE server_id = ? AND lifted_at IS NULL""",
        server_id,
    )
    return [Player(server_id, *row) for row in rows]
