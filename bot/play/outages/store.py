"""The record of outages, and the games that they touch."""

from collections.abc import Sequence
from datetime import date, datetime

from bot.core.database.session import Session, from_millis
from bot.play.contests.model import Schedule
from bot.play.kinds import Kind, Timer
from bot.play.outages.model import Outage
from bot.play.scores.store import kinds_on, kinds_where


async def add(db: Session, outage: Outage) -> None:
    """It is merged with any that it overlaps."""
    overlapping = "outages WHERE ended_at >= ?1 AND began_at <= ?2"
    merged = await db.rows(
        f"""SELECT min(began_at), max(ended_at)
            FROM (SELECT began_at, ended_at FROM {overlapping} UNION ALL SELECT ?1, ?2)""",
        *outage,
    )
    await db.run(f"DELETE FROM {overlapping}", *outage)
    await db.run("INSERT INTO outages (began_at, ended_at) VALUES (?, ?)", *merged[0])


async def after(db: Session, moment: datetime) -> list[Outage]:
    """Those that ended after it, in order."""
    rows = await db.rows(
        "SELECT began_at, ended_at FROM outages WHERE ended_at > ? ORDER BY ended_at",
        moment,
    )
    return [Outage(from_millis(began), from_millis(ended)) for began, ended in rows]


async def days_opened(db: Session, server_id: int, kind: Kind) -> list[Schedule]:
    """In order, and without their boards, to set the outages against."""
    rows = await db.rows(
        """SELECT number, sequence, date, zone, opens_at, closes_at FROM contests
           WHERE server_id = ? AND kind = ? ORDER BY date""",
        server_id,
        kind,
    )
    return [
        Schedule(
            number=number,
            sequence=sequence,
            date=date.fromisoformat(day),
            zone=zone,
            opens_at=from_millis(opens_at),
            closes_at=from_millis(closes_at),
        )
        for number, sequence, day, zone, opens_at, closes_at in rows
    ]


async def noted_until(db: Session, *, is_local: bool = False) -> datetime | None:
    """How far the record is complete. None before the first start."""
    until = await db.value("SELECT until FROM uptime WHERE is_local = ?", is_local)
    return from_millis(until) if until else None


async def set_noted_until(db: Session, now: datetime, *, is_local: bool) -> None:
    await db.run("INSERT OR REPLACE INTO uptime VALUES (?, ?)", is_local, now)


async def add_restore(db: Session) -> None:
    await db.run("INSERT OR IGNORE INTO restores SELECT until FROM uptime WHERE NOT is_local")


async def restores(db: Session) -> list[datetime]:
    return [from_millis(row[0]) for row in await db.rows("SELECT back_to FROM restores")]


async def games_in_play(db: Session, since: datetime) -> list[int]:
    """In any server, the unmarked games whose clocks were still running at that time, or later.

    A shared clock runs for all its players until the last has finished.
    """
    return await db.column(
        f"""SELECT id FROM games INDEXED BY games_by_end
            WHERE ends_at > ?1 AND NOT finished AND NOT interrupted
            UNION
            SELECT id FROM games WHERE NOT interrupted AND contest_id IN (
                SELECT id FROM {_shared_clocks()} AND closes_at > ?1
                AND EXISTS (SELECT 1 FROM games
                            WHERE contest_id = contests.id AND NOT finished))""",
        since,
    )


async def games_cut_short(
    db: Session, outage: Outage, moved_after: datetime, closing_after: datetime
) -> list[int]:
    """The unmarked, unfinished games with no clock that closed during the outage.

    Each has a move after `moved_after`, or else any move and a close after `closing_after`.
    """
    kinds = kinds_on(Timer.NONE)
    return await db.column(
        f"""SELECT games.id FROM contests INDEXED BY contests_by_close
            CROSS JOIN games ON contest_id = contests.id AND NOT finished AND NOT interrupted
            WHERE closes_at > ?1 AND closes_at <= ?2 AND contests.kind IN {kinds}
              AND EXISTS (SELECT 1 FROM moves
                          WHERE game_id = games.id AND (played_at > ?3 OR closes_at > ?4))""",
        *outage,
        moved_after,
        closing_after,
    )


async def any_clock_ran_out(db: Session, since: datetime, until: datetime) -> bool:
    return await db.exists(
        f"""SELECT 1 FROM games INDEXED BY games_by_end
            WHERE ends_at > ?1 AND ends_at <= ?2 AND NOT finished
            UNION ALL
            SELECT 1 FROM {_shared_clocks()} AND closes_at > ?1 AND closes_at <= ?2
            LIMIT 1""",
        since,
        until,
    )


async def set_interrupted(db: Session, game_id: int) -> None:
    await db.run("UPDATE games SET interrupted = 1 WHERE id = ?", game_id)


async def has_touched(db: Session, contest_id: int) -> bool:
    sql = "SELECT 1 FROM games WHERE contest_id = ? AND interrupted"
    return await db.exists(sql, contest_id)


async def set_move_times(db: Session, game_id: int, first: int, times: Sequence[datetime]) -> None:
    """For held moves, which were made before they arrived."""
    await db.run_many(
        "UPDATE moves SET played_at = ? WHERE game_id = ? AND number = ?",
        [(time, game_id, number) for number, time in enumerate(times, first)],
    )


def _shared_clocks() -> str:
    kinds = kinds_where(lambda rules: rules.is_voided_by_outage)
    return f"contests INDEXED BY contests_by_close WHERE kind IN {kinds}"
