"""Contests: a board, a server, and the times at which it opens and closes."""

import datetime as dt
import json
from collections.abc import Iterable

from bot.core.database.session import Row, Session, from_millis
from bot.play.boards import store as board_store
from bot.play.boards.model import Deal
from bot.play.contests.model import Contest, Schedule
from bot.play.kinds import RULES, Kind

COLUMNS = f"""contests.id AS contest_id, contests.server_id AS contest_server_id,
    contests.kind AS contest_kind, contests.number AS contest_number, opens_at, closes_at, date,
    sequence, contests.zone, part, parts, finalised, parent_id, restricted, {board_store.COLUMNS}"""
_SELECT = f"SELECT {COLUMNS} FROM contests JOIN boards ON boards.id = contests.board_id"


def from_row(row: Row) -> Contest:
    return Contest(
        id=row["contest_id"],
        server_id=row["contest_server_id"],
        rules=RULES[row["contest_kind"]],
        deal=board_store.from_row(row),
        number=row["contest_number"],
        sequence=row["sequence"],
        date=dt.date.fromisoformat(row["date"]),
        zone=row["zone"],
        opens_at=from_millis(row["opens_at"]),
        closes_at=from_millis(row["closes_at"]),
        part=row["part"],
        parts=row["parts"],
        finalised=bool(row["finalised"]),
        parent_id=row["parent_id"],
        is_restricted=bool(row["restricted"]),
    )


async def add(
    db: Session,
    server_id: int,
    kind: Kind,
    deal: Deal,
    schedule: Schedule,
    *,
    parent_id: int | None = None,
    is_restricted: bool = False,
) -> Contest:
    contest_id = await db.insert(
        """INSERT INTO contests (server_id, kind, board_id, number, sequence, date, zone,
                                 opens_at, closes_at, part, parts, scheduled, parent_id, restricted)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        server_id,
        kind,
        deal.id,
        schedule.number,
        schedule.sequence,
        schedule.date,
        schedule.zone,
        schedule.opens_at,
        schedule.closes_at,
        schedule.part,
        schedule.parts,
        RULES[kind].is_scheduled,
        parent_id,
        is_restricted,
    )
    contest = await get(db, server_id, contest_id)
    assert contest
    return contest


async def where(db: Session, condition: str, *values: object) -> list[Contest]:
    """With their digits. The condition may end with an order and a limit."""
    return [from_row(row) for row in await db.rows(f"{_SELECT} WHERE {condition}", *values)]


async def first_where(db: Session, condition: str, *values: object) -> Contest | None:
    return next(iter(await where(db, f"{condition} LIMIT 1", *values)), None)


async def get(db: Session, server_id: int, contest_id: int) -> Contest | None:
    return await first_where(db, "contests.id = ? AND server_id = ?", contest_id, server_id)


async def enter(db: Session, contest_id: int, user_id: int, now: dt.datetime) -> None:
    await db.run(
        "INSERT OR IGNORE INTO entrants (contest_id, user_id, joined_at) VALUES (?, ?, ?)",
        contest_id,
        user_id,
        now,
    )


async def has_entered(db: Session, contest_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM entrants WHERE contest_id = ? AND user_id = ?"
    return await db.exists(sql, contest_id, user_id)


async def opened(
    db: Session, server_id: int, kind: Kind, now: dt.datetime, count: int
) -> list[Contest]:
    """The newest first."""
    condition = "server_id = ? AND kind = ? AND opens_at <= ? ORDER BY date DESC LIMIT ?"
    return await where(db, condition, server_id, kind, now, count)


async def latest(
    db: Session, server_id: int, kind: Kind, until: dt.date = dt.date.max
) -> Contest | None:
    condition = "server_id = ? AND kind = ? AND date <= ? ORDER BY date DESC"
    return await first_where(db, condition, server_id, kind, until)


async def next_to_finalise(
    db: Session, now: dt.datetime, skipped: Iterable[int], only_server: int | None = None
) -> tuple[int, int] | None:
    """The server and id of the one that closed first, leaving out the `skipped` ids."""
    row = await db.row(
        """SELECT server_id, id FROM contests WHERE NOT finalised AND closes_at <= ?
           AND id NOT IN (SELECT value FROM json_each(?)) AND server_id = coalesce(?, server_id)
           ORDER BY closes_at LIMIT 1""",
        now,
        json.dumps(list(skipped)),
        only_server,
    )
    return (row[0], row[1]) if row else None


async def board_is_contested(db: Session, deal: Deal, now: dt.datetime) -> bool:
    """Whether any server has a contest on this board that is yet to close."""
    return await db.exists(
        "SELECT 1 FROM contests WHERE board_id = ? AND closes_at > ?", deal.id, now
    )
