"""What only events need of the database, and the lists of past winners."""

from datetime import datetime

from bot.core.database.session import Session
from bot.features.matches import store as match_store
from bot.features.matches.model import EVENT, Match, Standing
from bot.features.matches.store import IN_MATCH
from bot.play.kinds import Kind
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


async def closed(db: Session, server_id: int, now: datetime, skip: int, most: int) -> list[Match]:
    """The last to close first."""
    return await match_store.where(
        db,
        """server_id = ? AND kind = ? AND closes_at <= ? AND called_off IS NULL
           ORDER BY closes_at DESC, id DESC LIMIT ? OFFSET ?""",
        server_id,
        EVENT.kind,
        now,
        most,
        skip,
    )


async def weeks_before(db: Session, server_id: int, week: str, skip: int, most: int) -> list[str]:
    """The names of earlier weeks that have totals, the newest first."""
    of_kind = """SELECT * FROM (
        SELECT DISTINCT period FROM totals
        WHERE server_id = ?1 AND kind = '{}' AND period < ?2 AND period LIKE '%-W%' AND days > 0
        ORDER BY period DESC LIMIT ?3 + ?4)"""
    return await db.column(
        f"""{of_kind.format(Kind.DAILY)} UNION {of_kind.format(Kind.SPRINT)}
            ORDER BY period DESC LIMIT ?4 OFFSET ?3""",
        server_id,
        week,
        skip,
        most,
    )


async def top_of_week(db: Session, server_id: int, kind: Kind, week: str) -> list[Standing]:
    """Those in the first two places, which is enough to tell who won."""
    rows = await db.rows(
        """SELECT place, user_id, name, apples, days FROM (
               SELECT rank() OVER (ORDER BY apples DESC) AS place, user_id, apples, days
               FROM totals WHERE server_id = ?1 AND kind = ?2 AND period = ?3 AND days > 0)
           CROSS JOIN members USING (user_id) WHERE server_id = ?1 AND place <= 2
           ORDER BY place, user_id""",
        server_id,
        kind,
        week,
    )
    return [Standing(*row) for row in rows]
