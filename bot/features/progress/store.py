"""The games in a player's trend. Nothing is stored for it."""

from datetime import UTC, datetime, tzinfo

from bot.core.database.session import Session, from_millis
from bot.play.kinds import ORIGINAL_TIME
from bot.play.players.data_store import THEIRS
from bot.play.scores.store import move_time, on_original_clock, played
from engine.progress import Played, is_abandoned


async def latest(
    db: Session,
    user_id: int,
    now: datetime,
    most: int,
    zone: tzinfo = UTC,
    before: datetime | None = None,
) -> list[Played]:
    """Ended, unaided games of 120 seconds on a board new to the player, oldest first.

    They come from every place. With `before`, only those whose clock was due to end earlier.
    """
    rows = await db.rows(
        f"""SELECT due_at, score, typical, {move_time("chosen.id")}
            FROM (SELECT games.id, games.board_id, score, coalesce(ends_at, closes_at) AS due_at
                  FROM (SELECT * FROM games WHERE {THEIRS}) AS games
                  LEFT JOIN contests ON contests.id = contest_id
                  WHERE score > 0 AND NOT interrupted AND {played()}
                    AND (finished OR due_at <= ?2) AND coalesce(due_at < ?4, TRUE)
                    AND (unaided OR {on_original_clock()}
                         AND NOT EXISTS (SELECT 1 FROM games AS seen
                                         WHERE seen.board_id = games.board_id
                                           AND seen.user_id = ?1 AND seen.id < games.id))
                  ORDER BY due_at DESC LIMIT ?3) AS chosen
            JOIN boards ON boards.id = board_id ORDER BY due_at""",
        user_id,
        now,
        most,
        before,
    )
    games = []
    for due_at, score, typical, moved_at in rows:
        day = (from_millis(due_at) - ORIGINAL_TIME).astimezone(zone).toordinal()
        unused_seconds = (due_at - (moved_at or due_at)) / 1000
        games.append(Played(day, score, typical, is_abandoned(score, typical, unused_seconds)))
    return games
