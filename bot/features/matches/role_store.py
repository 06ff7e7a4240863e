"""The roles that the bot has given, and when each event's role next needs a look."""

from datetime import datetime
from typing import NamedTuple

from bot.core.database.session import Session
from bot.features.matches import store as match_store
from bot.features.matches.model import Match
from bot.features.matches.refusals import RoleReason
from bot.play.feature import Erasure
from bot.play.places.model import PlaceType

_OF_ROLE = "server_id = ? AND role_id = ?"
_BOT_IS_THERE = f"""EXISTS (SELECT 1 FROM servers WHERE servers.id = server_id
                            AND type = '{PlaceType.SERVER}' AND removed_at IS NULL)"""


class Grant(NamedTuple):
    # None if Discord has not confirmed it, so the member may or may not hold the role.
    won_in: int | None
    erased: bool


async def outdate(db: Session, match_id: int, now: datetime) -> None:
    await db.run(
        """UPDATE matches SET role_due_at = ?, revision = revision + 1
           WHERE id = ? AND role_id NOT NULL""",
        now,
        match_id,
    )


async def due(db: Session, now: datetime, most: int) -> list[Match]:
    """Where the bot has been removed, a look waits until it is invited back."""
    condition = f"role_due_at <= ? AND {_BOT_IS_THERE} ORDER BY role_due_at LIMIT ?"
    return await match_store.where(db, condition, now, most)


async def set_due(db: Session, match: Match, at: datetime | None) -> None:
    """If the match has changed since it was read, it stays due."""
    sql = "UPDATE matches SET role_due_at = ? WHERE id = ? AND revision = ?"
    await db.run(sql, at, match.id, match.revision)


async def set_problem(db: Session, match_id: int, problem: RoleReason | None) -> None:
    sql = "UPDATE matches SET role_problem = ? WHERE id = ?"
    await db.run(sql, problem and problem.name, match_id)


async def last_won(db: Session, match: Match) -> Match | None:
    """Of the events that give this one's role, the last that anybody won."""
    found = await match_store.where(
        db,
        f"""{_OF_ROLE} AND EXISTS (SELECT 1 FROM trophies WHERE match_id = matches.id)
            ORDER BY closes_at DESC, id DESC LIMIT 1""",
        match.server_id,
        match.role_id,
    )
    return next(iter(found), None)


async def grants(db: Session, match: Match) -> dict[int, Grant]:
    sql = f"SELECT user_id, won_in, erased FROM role_grants WHERE {_OF_ROLE}"
    rows = await db.rows(sql, match.server_id, match.role_id)
    return {row[0]: Grant(row[1], bool(row[2])) for row in rows}


async def put(db: Session, match: Match, user_id: int, *, is_confirmed: bool) -> None:
    await db.run(
        """INSERT INTO role_grants (server_id, role_id, user_id, won_in) VALUES (?, ?, ?, ?)
           ON CONFLICT (server_id, role_id, user_id) DO UPDATE SET won_in = excluded.won_in""",
        match.server_id,
        match.role_id,
        user_id,
        match.id if is_confirmed else None,
    )


async def remove(db: Session, match: Match, user_id: int) -> None:
    sql = f"DELETE FROM role_grants WHERE {_OF_ROLE} AND user_id = ?"
    await db.run(sql, match.server_id, match.role_id, user_id)


async def erase(db: Session, erasure: Erasure) -> None:
    """Their row goes as soon as the bot has tried to take the role back, or now if it cannot."""
    if erasure.has_returned:
        return
    sql = f"DELETE FROM role_grants WHERE user_id = ? AND NOT {_BOT_IS_THERE}"
    await db.run(sql, erasure.user_id)
    await db.run("UPDATE role_grants SET erased = 1 WHERE user_id = ?", erasure.user_id)
    await db.run(
        """UPDATE matches SET role_due_at = ?, revision = revision + 1 WHERE id IN (
               SELECT max(id) FROM role_grants CROSS JOIN matches USING (server_id, role_id)
               WHERE user_id = ? GROUP BY server_id, role_id)""",
        erasure.asked_at,
        erasure.user_id,
    )
