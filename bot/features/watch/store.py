"""What else has been played on a game's board."""

from datetime import datetime

from bot.core.database.session import Session, to_millis
from bot.play.games.model import GameRecord


async def own_other_ids(db: Session, record: GameRecord, most: int = -1) -> list[int]:
    """The same player's other games with a move, the newest first."""
    rows = await db.rows(
        """SELECT id FROM games
           WHERE server_id = ? AND user_id = ? AND board_id = ? AND id != ? AND score > 0
           ORDER BY id DESC LIMIT ?""",
        record.server_id,
        record.user_id,
        record.deal.id,
        record.id,
        most,
    )
    return [row[0] for row in rows]


async def closed_contest_id(db: Session, record: GameRecord, now: datetime) -> int | None:
    """A contest that was held on its board and was open to its whole server."""
    contest_id: int | None = await db.value(
        """SELECT max(id) FROM contests
           WHERE board_id = ? AND server_id = ? AND closes_at <= ? AND NOT restricted""",
        record.deal.id,
        record.server_id,
        to_millis(now),
    )
    return contest_id
