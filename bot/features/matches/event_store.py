"""An event's boards: which a player has yet to start, and everyone's score on each."""

from bot.core.database.session import Session
from bot.features.matches.store import IN_MATCH
from bot.play.scores.store import counted


async def unplayed(db: Session, match_id: int, user_id: int) -> list[int]:
    """In order, the contests that the player has yet to start."""
    return await db.column(
        """SELECT contest_id FROM match_boards WHERE match_id = ? AND NOT EXISTS (
               SELECT 1 FROM games WHERE contest_id = match_boards.contest_id AND user_id = ?)
           ORDER BY contest_id""",
        match_id,
        user_id,
    )


async def scores(db: Session, match_id: int) -> dict[int, dict[int, int]]:
    """Each board's scores by player, in the order of the boards."""
    sql = "SELECT contest_id FROM match_boards WHERE match_id = ? ORDER BY contest_id"
    found: dict[int, dict[int, int]] = {row[0]: {} for row in await db.rows(sql, match_id)}
    sql = f"SELECT contest_id, user_id, score FROM games WHERE {IN_MATCH} AND {counted()}"
    for contest_id, user_id, score in await db.rows(sql, match_id):
        found[contest_id][user_id] = score
    return found
