"""Which events' makers have had their notice, or are owed it."""

from datetime import datetime

from bot.core.database.session import Session
from bot.features.fair_play.model import OwedTo
from bot.features.matches import store as match_store
from bot.features.matches.model import EVENT, Match
from bot.play.players.model import Player


async def untold(db: Session, now: datetime, closed_after: datetime) -> list[Match]:
    return await match_store.where(
        db,
        """kind = ? AND closes_at > ? AND opens_at <= ? AND called_off IS NULL
           AND NOT EXISTS (SELECT 1 FROM fair_play_notices WHERE match_id = matches.id)""",
        EVENT.kind,
        closed_after,
        now,
    )


async def is_solved(db: Session, match_id: int) -> bool:
    return not await db.exists(
        """SELECT 1 FROM match_boards CROSS JOIN contests ON contests.id = contest_id
           CROSS JOIN boards ON boards.id = board_id WHERE match_id = ? AND par IS NULL""",
        match_id,
    )


async def put(db: Session, match_id: int, owed_to: OwedTo | None) -> None:
    await db.run(
        """INSERT OR REPLACE INTO fair_play_notices (match_id, owed_to)
           SELECT id, ? FROM matches WHERE id = ?""",
        owed_to,
        match_id,
    )


async def owed(db: Session, moderator: Player) -> list[Match]:
    return await match_store.where(
        db,
        """id IN (SELECT match_id FROM fair_play_notices WHERE owed_to NOT NULL
                  AND (owed_to = ? OR coalesce(host_id = ?, 1))) AND server_id = ?""",
        OwedTo.MODERATORS,
        moderator.user_id,
        moderator.server_id,
    )
