"""The events and weeks that have ended, for the lists of past winners."""

from datetime import datetime

from bot.core.database.session import Session
from bot.features.matches import store as match_store
from bot.features.matches.model import EVENT, Match, Standing
from bot.play.kinds import Kind


async def closed_events(
    db: Session, server_id: int, now: datetime, skip: int, most: int
) -> list[Match]:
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
