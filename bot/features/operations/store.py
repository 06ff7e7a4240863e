"""Queries that look for trouble."""

from bot.core.database.migrate import APPLICATION_ID
from bot.core.database.session import Session
from bot.play.kinds import Counts
from bot.play.scores.store import WON, counted, kinds_where


async def write_nothing(db: Session) -> None:
    """Rewrite the header as it is, which fails on a full, locked or read-only database."""
    await db.run(f"PRAGMA application_id = {APPLICATION_ID}")


async def newest_game_ids(db: Session, count: int | None) -> list[int]:
    return await db.column("SELECT id FROM games ORDER BY id DESC LIMIT ?", count or -1)


async def servers_with_wrong_totals(db: Session) -> list[int]:
    with_totals = kinds_where(lambda rules: Counts.TOTALS in rules.counts)
    return await db.column(
        f"""SELECT DISTINCT server_id
            FROM (SELECT server_id, kind, user_id, score AS apples, 1 AS days, {WON} AS wins
                  FROM games JOIN summaries USING (contest_id)
                  WHERE kind IN {with_totals} AND {counted()}
                  UNION ALL
                  SELECT server_id, kind, user_id, -apples, -days, -wins FROM totals
                  WHERE period = 'all')
            GROUP BY server_id, kind, user_id HAVING sum(apples) OR sum(days) OR sum(wins)"""
    )
