"""Which of a game's results has been posted. A game has a new revision after every change."""

from bot.core.database.session import Session
from bot.play.games.model import GameRecord


async def is_shared(db: Session, record: GameRecord) -> bool:
    sql = "SELECT 1 FROM games WHERE id = ? AND shared_revision = ?"
    return bool(await db.row(sql, record.id, record.revision))


async def set_shared(db: Session, record: GameRecord, shared: bool) -> None:
    revision = record.revision if shared else None
    await db.run("UPDATE games SET shared_revision = ? WHERE id = ?", revision, record.id)
