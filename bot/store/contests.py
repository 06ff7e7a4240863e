"""Contests: a board, a server, and an opening and closing time that never change."""

import datetime as dt
from dataclasses import dataclass

from bot.store import boards
from bot.store.boards import Deal
from bot.store.session import Row, Session, from_millis, to_millis

COLUMNS = f"""contests.id AS contest_id, contests.server_id AS contest_server_id,
    contests.number AS contest_number, opens_at, closes_at, date, sequence, contests.zone,
    {boards.COLUMNS}"""
_SELECT = f"SELECT {COLUMNS} FROM contests JOIN boards ON boards.id = contests.board_id"


@dataclass(frozen=True, kw_only=True)
class Schedule:
    number: int
    opens_at: dt.datetime
    closes_at: dt.datetime


@dataclass(frozen=True, kw_only=True)
class Day(Schedule):
    """A daily's place in the calendar. Consecutive `sequence`s make a streak."""

    date: dt.date
    sequence: int
    zone: str


@dataclass(frozen=True, kw_only=True)
class Contest(Schedule):
    id: int
    server_id: int
    deal: Deal


@dataclass(frozen=True, kw_only=True)
class Daily(Contest, Day):
    """A day that was opened. Any other contest is a race's."""


def from_row(row: Row) -> Contest:
    common = {
        "id": row["contest_id"],
        "server_id": row["contest_server_id"],
        "deal": boards.from_row(row),
        "number": row["contest_number"],
        "opens_at": from_millis(row["opens_at"]),
        "closes_at": from_millis(row["closes_at"]),
    }
    if row["date"] is None:
        return Contest(**common)
    date = dt.date.fromisoformat(row["date"])
    return Daily(**common, date=date, sequence=row["sequence"], zone=row["zone"])


async def add(db: Session, server_id: int, deal: Deal, schedule: Schedule) -> int:
    day = schedule if isinstance(schedule, Day) else None
    return await db.insert(
        """INSERT INTO contests
               (server_id, board_id, number, opens_at, closes_at, date, sequence, zone)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        server_id,
        deal.id,
        schedule.number,
        to_millis(schedule.opens_at),
        to_millis(schedule.closes_at),
        day and day.date.isoformat(),
        day and day.sequence,
        day and day.zone,
    )


async def get(db: Session, server_id: int, contest_id: int) -> Contest | None:
    row = await db.row(f"{_SELECT} WHERE contests.id = ? AND server_id = ?", contest_id, server_id)
    return from_row(row) if row else None


async def recent_dailies(
    db: Session, server_id: int, count: int, until: dt.date = dt.date.max
) -> list[Daily]:
    """The newest first."""
    rows = await db.rows(
        f"{_SELECT} WHERE server_id = ? AND date <= ? ORDER BY date DESC LIMIT ?",
        server_id,
        until.isoformat(),
        count,
    )
    return [daily for row in rows if isinstance(daily := from_row(row), Daily)]


async def latest_daily(db: Session, server_id: int, until: dt.date = dt.date.max) -> Daily | None:
    return next(iter(await recent_dailies(db, server_id, 1, until)), None)


async def board_is_contested(db: Session, deal: Deal, now: dt.datetime) -> bool:
    """Whether any server has a contest on this board that is yet to close."""
    return bool(
        await db.row(
            "SELECT 1 FROM contests WHERE board_id = ? AND closes_at > ?", deal.id, to_millis(now)
        )
    )
