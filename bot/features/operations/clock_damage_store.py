"""Times that a version which trusted the machine's clock may have stored ahead of the truth."""

from datetime import date, datetime, timedelta

from bot.core.database.session import Session, to_millis
from bot.play.contests.model import Contest
from bot.play.scores.store import kinds_where

# A table, a column, and how far ahead it may stay. A schedule that is due early only looks again.
_TIMES = (
    ("servers", "post_due_at", timedelta(hours=1)),
    ("servers", "removed_at", timedelta()),
    ("reminders", "due_at", timedelta(hours=1)),
    ("post_messages", "edit_at", timedelta(hours=1)),
    ("races", "expires_at", timedelta(hours=1)),
    ("unrankings", "lifted_at", timedelta()),
    ("sign_outs", "ended_at", timedelta()),
)


async def take_check(db: Session) -> bool:
    """Whether the check is still owed. It no longer is once this transaction commits."""
    is_owed = await db.exists("SELECT 1 FROM clock_check_owed")
    await db.run("DELETE FROM clock_check_owed")
    return is_owed


async def contests_ahead(db: Session, after: datetime) -> list[tuple[int, int]]:
    """The server and id of each that opens later, in order."""
    rows = await db.rows(
        "SELECT server_id, id FROM contests WHERE opens_at > ? ORDER BY opens_at", after
    )
    return [(server_id, contest_id) for server_id, contest_id in rows]


async def close_race_at(db: Session, race: Contest, now: datetime, today: date) -> None:
    """Move it back whole, so that its length and its players' pace stay as they were."""
    values = race.id, to_millis(race.closes_at) - to_millis(now)
    await db.run(
        """UPDATE contests SET opens_at = opens_at - ?2, closes_at = closes_at - ?2, date = ?3
           WHERE id = ?1""",
        *values,
        today,
    )
    await db.run(
        """UPDATE entrants SET joined_at = joined_at - ?2
           WHERE race_id IN (SELECT id FROM races WHERE contest_id = ?1)""",
        *values,
    )
    await db.run(
        """UPDATE moves SET played_at = played_at - ?2
           WHERE game_id IN (SELECT id FROM games WHERE contest_id = ?1)""",
        *values,
    )


async def number_from(db: Session, first: Contest) -> None:
    """Make a server's later days follow on from this one, which has become its first."""
    number = "1 + CAST(julianday(date) - julianday(?2) AS INTEGER)"
    await db.run(
        f"""UPDATE contests SET number = {number}, sequence = {number}
            WHERE server_id = ?1 AND kind IN {kinds_where(lambda rules: rules.is_scheduled)}""",
        first.server_id,
        first.date,
    )


async def forget_post(db: Session, contest_id: int) -> None:
    await db.run("DELETE FROM posts WHERE contest_id = ?", contest_id)


async def bring_back_times(db: Session, now: datetime) -> None:
    for table, column, ahead in _TIMES:
        sql = f"UPDATE {table} SET {column} = ? WHERE {column} > ?"
        await db.run(sql, now, now + ahead)
    await db.run(
        "UPDATE games SET ends_at = ? WHERE ends_at > ? AND NOT finished AND contest_id IS NULL",
        now,
        now + timedelta(hours=1),
    )
    await db.run(
        "UPDATE members SET game_id = NULL, selected_at = NULL WHERE selected_at > ?",
        now,
    )
