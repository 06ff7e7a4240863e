"""Matches, and the contests that are their boards."""

from datetime import datetime

from bot.core.database.session import Row, Session, from_millis
from bot.features.matches.model import USUAL_WINDOW, CalledOff, Match
from bot.features.matches.refusals import RoleReason
from bot.play.boards import store as board_store
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.feature import Erasure
from bot.play.kinds import RULES, Kind
from bot.play.players.data_store import SERVER
from bot.play.players.model import Player

# The ids of the contests of the match ?1, and the condition for a game in one of them.
_BOARDS = "(SELECT contest_id FROM match_boards WHERE match_id = ?1)"
IN_MATCH = f"contest_id IN {_BOARDS}"
# For a match that the user ?1 made, was challenged to or played.
INVOLVES = """id IN (SELECT id FROM matches WHERE host_id = ?1 OR rival_user_id = ?1
    UNION SELECT match_id FROM entrants CROSS JOIN match_boards USING (contest_id)
    WHERE user_id = ?1)"""

EXPORTS = {
    "matches": f"""SELECT {SERVER}, kind, number, name, opens_at, closes_at,
                          called_off, host_id IS ?1 AS made_by_you
                   FROM matches WHERE host_id = ?1 OR rival_user_id = ?1""",
    "trophies": f"""SELECT {SERVER}, kind, number, name, total
                    FROM trophies JOIN matches ON matches.id = match_id WHERE user_id = ?1""",
    "event_roles": f"""SELECT {SERVER}, CAST(role_id AS TEXT) AS role
                       FROM role_grants WHERE user_id = ?1""",
    "refuses_challenges": "SELECT 1 AS refuses FROM challenge_refusals WHERE user_id = ?1",
}


async def add(db: Session, host: Player, kind: Kind, channel_id: int | None, now: datetime) -> int:
    return await db.insert(
        """INSERT INTO matches
               (server_id, kind, number, host_id, channel_id, boards, opens_at, closes_at)
           SELECT ?1, ?2, coalesce(max(number), 0) + 1, ?3, ?4, 1, ?5, ?6
           FROM matches WHERE server_id = ?1 AND kind = ?2""",
        host.server_id,
        kind,
        host.user_id,
        channel_id,
        now,
        now + USUAL_WINDOW,
    )


async def save(db: Session, match: Match) -> None:
    """All that can change, but for what Discord has been told. Read it in the same transaction."""
    await db.run(
        """UPDATE matches SET name = ?, host_id = ?, boards = ?, opens_at = ?, closes_at = ?,
                              role_id = ?, rival_user_id = ?, rematch_of = ?, fresh = ?,
                              called_off = ?, settled = ?, corrected = ?
           WHERE id = ?""",
        match.name,
        match.host_id,
        match.boards,
        match.opens_at,
        match.closes_at,
        match.role_id,
        match.rival_id,
        match.rematch_of,
        match.is_fresh,
        match.called_off,
        match.is_settled,
        match.is_corrected,
        match.id,
    )


async def where(db: Session, condition: str, *values: object) -> list[Match]:
    """For the other stores of matches. The condition may end with an order and a limit."""
    rows = await db.rows(f"SELECT matches.* FROM matches WHERE {condition}", *values)
    return [_from_row(row) for row in rows]


async def get(db: Session, server_id: int, match_id: int) -> Match | None:
    return next(iter(await where(db, "id = ? AND server_id = ?", match_id, server_id)), None)


async def by_number(db: Session, server_id: int, kind: Kind, number: int) -> Match | None:
    found = await where(db, "server_id = ? AND kind = ? AND number = ?", server_id, kind, number)
    return next(iter(found), None)


async def of_contest(db: Session, contest_id: int) -> Match | None:
    condition = "id = (SELECT match_id FROM match_boards WHERE contest_id = ?)"
    return next(iter(await where(db, condition, contest_id)), None)


async def unclosed(db: Session, server_id: int, kind: Kind, now: datetime) -> list[Match]:
    """Those that are open or to come, the first to close first."""
    return await where(
        db,
        """server_id = ? AND NOT settled AND +kind = ? AND closes_at > ? AND called_off IS NULL
           ORDER BY closes_at, id""",
        server_id,
        kind,
        now,
    )


async def played_by(db: Session, server_id: int, user_id: int) -> list[Match]:
    return await where(
        db,
        """id IN (SELECT match_id FROM games CROSS JOIN match_boards USING (contest_id)
                  WHERE server_id = ? AND user_id = ?)""",
        server_id,
        user_id,
    )


async def involving(db: Session, user_id: int) -> list[Match]:
    """In any place."""
    return await where(db, INVOLVES, user_id)


async def next_board_number(db: Session, server_id: int, kind: Kind) -> int:
    sql = "SELECT coalesce(max(number), 0) + 1 FROM contests WHERE server_id = ? AND kind = ?"
    return int(await db.value(sql, server_id, kind))


async def add_board(db: Session, match_id: int, contest_id: int) -> None:
    sql = "INSERT INTO match_boards (match_id, contest_id) VALUES (?, ?)"
    await db.run(sql, match_id, contest_id)


async def contests(db: Session, match: Match) -> list[Contest]:
    """In order, with their digits."""
    return await contest_store.where(db, f"contests.id IN {_BOARDS} ORDER BY contests.id", match.id)


async def drop_boards(db: Session, match: Match) -> None:
    dropped = await contests(db, match)
    await db.run_many("DELETE FROM contests WHERE id = ?", [(each.id,) for each in dropped])
    await board_store.drop_unused(db, [each.deal.id for each in dropped])


async def last_clock_ends_at(
    db: Session, match_id: int, *, finished_too: bool = False
) -> datetime | None:
    sql = f"SELECT max(ends_at) FROM games WHERE {IN_MATCH} AND (?2 OR NOT finished)"
    ends_at = await db.value(sql, match_id, finished_too)
    return from_millis(ends_at) if ends_at else None


async def bring_close_forward(db: Session, match_id: int, closes_at: datetime) -> None:
    sooner = "closes_at = min(closes_at, max(?2, opens_at + 1))"
    await db.run(f"UPDATE matches SET {sooner} WHERE id = ?1", match_id, closes_at)
    await db.run(f"UPDATE contests SET {sooner} WHERE id IN {_BOARDS}", match_id, closes_at)


async def erase(db: Session, erasure: Erasure) -> None:
    for column in ("host_id", "rival_user_id"):
        await db.run(
            f"UPDATE matches SET {column} = NULL WHERE {column} = ? AND (NOT ? OR opens_at <= ?)",
            erasure.user_id,
            erasure.has_returned,
            erasure.asked_at,
        )
    if not erasure.has_returned:
        for table in ("trophies", "challenge_refusals"):
            await db.run(f"DELETE FROM {table} WHERE user_id = ?", erasure.user_id)


def _from_row(row: Row) -> Match:
    return Match(
        id=row["id"],
        server_id=row["server_id"],
        rules=RULES[row["kind"]],
        number=row["number"],
        name=row["name"],
        host_id=row["host_id"],
        boards=row["boards"],
        opens_at=from_millis(row["opens_at"]),
        closes_at=from_millis(row["closes_at"]),
        role_id=row["role_id"],
        called_off=row["called_off"] and CalledOff(row["called_off"]),
        is_settled=bool(row["settled"]),
        rival_id=row["rival_user_id"],
        is_fresh=bool(row["fresh"]),
        rematch_of=row["rematch_of"],
        channel_id=row["channel_id"],
        message_id=row["message_id"],
        revision=row["revision"],
        ending_id=row["ending_id"],
        is_corrected=bool(row["corrected"]),
        role_problem=row["role_problem"] and RoleReason[row["role_problem"]],
    )
