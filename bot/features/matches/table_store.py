"""A match's table, which is read from its games, and the trophies that it gave."""

from collections.abc import Iterable

from bot.core.database.session import Session
from bot.features.matches import store as match_store
from bot.features.matches.model import Match, Standing
from bot.features.matches.store import IN_MATCH
from bot.play.scores.store import UNRANKED, played


async def standings(db: Session, match: Match) -> list[Standing]:
    """Everyone who has started a board, best first. Ties keep the order in which they came."""
    # An unplayed board scores 0, so it is the worst of anybody who has missed one.
    dropped = f"CASE count(*) WHEN {match.boards} THEN min(score) ELSE 0 END"
    # The inner query names only what the index `event_scores` holds, so it reads no game's row.
    rows = await db.rows(
        f"""SELECT rank() OVER (ORDER BY total DESC), user_id, name, total, played, cut FROM (
                SELECT ?2 AS server_id, user_id, count(*) AS played, min(games.id) AS first_id,
                       sum(interrupted) AS cut,
                       sum(score) - {dropped if match.drops_worst else 0} AS total
                FROM games WHERE {IN_MATCH} AND kind = '{match.rules.kind}' AND {played()}
                GROUP BY user_id) AS games
            CROSS JOIN members USING (server_id, user_id) WHERE NOT {UNRANKED}
            ORDER BY total DESC, first_id""",
        match.id,
        match.server_id,
    )
    return [Standing(*row) for row in rows]


async def set_trophies(db: Session, match_id: int, winners: Iterable[Standing]) -> None:
    await db.run("DELETE FROM trophies WHERE match_id = ?", match_id)
    await db.run_many(
        "INSERT INTO trophies (match_id, user_id, total) VALUES (?, ?, ?)",
        [(match_id, winner.user_id, winner.total) for winner in winners],
    )


async def trophies(db: Session, match: Match) -> list[Standing]:
    rows = await db.rows(
        """SELECT 1, user_id, name, total FROM trophies CROSS JOIN members USING (user_id)
           WHERE match_id = ? AND server_id = ?""",
        match.id,
        match.server_id,
    )
    return [Standing(*row) for row in rows]


async def won_by(db: Session, user_id: int) -> list[Match]:
    """In any place, the newest first."""
    return await match_store.where(
        db, "id IN (SELECT match_id FROM trophies WHERE user_id = ?) ORDER BY id DESC", user_id
    )
