"""Which of a game's results has been posted. A game has a new revision after every change."""

from bot.core.database.session import Session
from bot.play.games.model import GameRecord


async def set_shared(db: Session, record: GameRecord, shared: bool) -> bool:
    """False if it was so already."""
    sql = """UPDATE games SET shared_revision = ?1
             WHERE id = ?2 AND shared_revision IS NOT ?1 RETURNING id"""
    return await db.exists(sql, record.revision if shared else None, record.id)
