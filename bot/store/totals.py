"""Running totals, added to as each daily closes."""

from collections.abc import Iterable

from bot.store.contests import Daily
from bot.store.scores import PLAYED
from bot.store.session import Session


async def add(db: Session, daily: Daily, periods: Iterable[str]) -> None:
    """Summarise a closed daily, once, and count it in each period."""
    if await db.row("SELECT 1 FROM summaries WHERE contest_id = ?", daily.id):
        return
    await db.run(
        f"""INSERT INTO summaries (contest_id, players, apples, best)
            SELECT ?1, count(*), coalesce(sum(score), 0), coalesce(max(score), 0) FROM games
            WHERE contest_id = ?1 AND {PLAYED}""",
        daily.id,
    )
    await db.run_many(
        f"""INSERT INTO totals (server_id, period, user_id, apples, days, wins)
            SELECT server_id, ?, user_id, score, 1, score = best
            FROM games JOIN summaries USING (contest_id) WHERE contest_id = ? AND {PLAYED}
            ON CONFLICT (server_id, period, user_id) DO UPDATE
            SET apples = apples + excluded.apples,
                days = days + excluded.days,
                wins = wins + excluded.wins""",
        [(period, daily.id) for period in periods],
    )
