"""The games in a player's trend. Nothing is stored for it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.core.database.session import Session, from_millis, to_millis
from bot.play.kinds import ORIGINAL_TIME, Timer
from bot.play.players.data_store import THEIRS
from bot.play.scores.store import kinds_where, played


class TrendGame(NamedTuple):
    board_id: int
    ends_at: datetime
    score: int
    typical: int | None
    last_move_at: datetime | None


async def latest(
    db: Session, user_id: int, now: datetime, most: int, until: datetime | None = None
) -> list[TrendGame]:
    """Ended, unaided games of 120 seconds on a board new to the player, oldest first.

    They come from every place. With `until`, only those whose clock was due to end by then.
    """
    own_clock = kinds_where(
        lambda rules: rules.timer is Timer.PER_PLAYER and rules.time_limit == ORIGINAL_TIME
    )
    shared_clock = kinds_where(lambda rules: rules.timer is Timer.SHARED)
    rows = await db.rows(
        f"""SELECT board_id, due_at, score, typical,
                   (SELECT played_at FROM moves WHERE game_id = chosen.id
                    ORDER BY number DESC LIMIT 1)
            FROM (SELECT games.id, games.board_id, score, coalesce(ends_at, closes_at) AS due_at
                  FROM (SELECT * FROM games WHERE {THEIRS}) AS games
                  LEFT JOIN contests ON contests.id = contest_id
                  WHERE score > 0 AND NOT interrupted AND {played()}
                    AND (finished OR due_at <= ?2) AND due_at <= coalesce(?5, due_at)
                    AND (unaided OR (games.kind IN {own_clock} OR games.kind IN {shared_clock}
                                                               AND closes_at - opens_at = ?3)
                         AND NOT EXISTS (SELECT 1 FROM games AS seen
                                         WHERE seen.board_id = games.board_id
                                           AND seen.user_id = ?1 AND seen.id < games.id))
                  ORDER BY due_at DESC LIMIT ?4) AS chosen
            JOIN boards ON boards.id = board_id ORDER BY due_at""",
        user_id,
        to_millis(now),
        ORIGINAL_TIME // timedelta(milliseconds=1),
        most,
        until and to_millis(until),
    )
    return [
        TrendGame(board_id, from_millis(due_at), score, typical, moved and from_millis(moved))
        for board_id, due_at, score, typical, moved in rows
    ]
