"""What else has been played on a game's board."""

from datetime import datetime

from bot.core.database.session import Session
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord


async def own_other_games(db: Session, record: GameRecord, most: int) -> list[GameRecord]:
    """The same player's other games with a move, the newest first."""
    return await game_store.found_by(
        db,
        """SELECT id FROM games
           WHERE server_id = ? AND user_id = ? AND board_id = ? AND id != ? AND score > 0
           ORDER BY id DESC LIMIT ?""",
        record.server_id,
        record.user_id,
        record.deal.id,
        record.id,
        most,
    )


async def closed_contest(db: Session, record: GameRecord, now: datetime) -> Contest | None:
    """A contest that was held on its board and was open to its whole server."""
    condition = """contests.board_id = ? AND +server_id = ? AND closes_at <= ? AND NOT restricted
                   ORDER BY contests.id DESC"""
    return await contest_store.first_where(db, condition, record.deal.id, record.server_id, now)
