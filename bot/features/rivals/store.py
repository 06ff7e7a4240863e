"""The earlier games on a board, which can run as ghosts."""

from datetime import datetime

from bot.core.database.session import Session, to_millis
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.games.model import GameRecord
from bot.play.kinds import Timer
from bot.play.scores.store import kinds_where


async def own_timed_ids(db: Session, record: GameRecord, before: datetime) -> list[int]:
    """The player's other games on this board that had a clock, and were last played `before`."""
    shared_clock = kinds_where(lambda rules: rules.timer is Timer.SHARED)
    rows = await db.rows(
        f"""SELECT id FROM games
            WHERE board_id = ? AND server_id = ? AND user_id = ? AND id != ?
              AND (ends_at NOT NULL OR kind IN {shared_clock}) AND retry_score IS NULL
              AND (SELECT max(played_at) FROM moves WHERE game_id = games.id) <= ?
            ORDER BY score DESC, id LIMIT 3""",
        record.deal.id,
        record.server_id,
        record.user_id,
        record.id,
        to_millis(before),
    )
    return [row[0] for row in rows]


async def closed_sprint(db: Session, record: GameRecord, now: datetime) -> Contest | None:
    """The sprint that this game's board was dealt for, in the same server."""
    kinds = kinds_where(lambda rules: rules.is_scheduled and rules.timer is Timer.PER_PLAYER)
    contest_id = await db.value(
        f"""SELECT id FROM contests
            WHERE board_id = ? AND +server_id = ? AND kind IN {kinds} AND closes_at <= ?""",
        record.deal.id,
        record.server_id,
        to_millis(now),
    )
    return await contest_store.get(db, record.server_id, contest_id) if contest_id else None
