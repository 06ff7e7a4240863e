"""Races and their entrants."""

from datetime import datetime

from bot.core.database.session import Row, Session, from_millis
from bot.features.races.model import Race, SeriesScore
from bot.play.contests import store as contest_store
from bot.play.feature import Erasure
from bot.play.players.data_store import SERVER
from bot.play.players.model import Player
from bot.play.scores.model import Attendance, Score
from bot.play.scores.store import UNRANKED, WON, counted

_NO_CHANNEL = 0
_SELECT = f"""
    SELECT races.id, races.server_id, races.number, channel_id, message_id, host_id, minutes,
           ping_id, expires_at, cancelled, rematch_id, races.pacer, {contest_store.COLUMNS},
           (SELECT interrupted FROM games WHERE contest_id = races.contest_id LIMIT 1) AS is_void
    FROM races
    LEFT JOIN contests ON contests.id = races.contest_id
    LEFT JOIN boards ON boards.id = contests.board_id"""

EXPORTS = {
    "races": f"""SELECT {SERVER}, number, host_id = ?1 AS hosted, joined_at
                 FROM entrants JOIN races ON races.id = race_id WHERE user_id = ?1"""
}


async def add(db: Session, host: Player, minutes: int, pacer: int, expires_at: datetime) -> int:
    return await db.insert(
        """INSERT INTO races (server_id, number, channel_id, host_id, minutes, pacer, expires_at)
           SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, ?5, ?6
           FROM races WHERE server_id = ?1""",
        host.server_id,
        _NO_CHANNEL,
        host.user_id,
        minutes,
        pacer,
        expires_at,
    )


async def save(db: Session, race: Race) -> None:
    """All that its players can change."""
    await db.run(
        """UPDATE races SET channel_id = ?, minutes = ?, pacer = ?, cancelled = ?, rematch_id = ?
           WHERE id = ?""",
        race.channel_id or _NO_CHANNEL,
        race.minutes,
        race.pacer,
        race.cancelled,
        race.rematch_id,
        race.id,
    )


async def get(db: Session, server_id: int, race_id: int) -> Race | None:
    found = await _where(db, "races.id = ? AND races.server_id = ?", race_id, server_id)
    return next(iter(found), None)


async def id_of_contest(db: Session, contest_id: int) -> int | None:
    race_id: int | None = await db.value("SELECT id FROM races WHERE contest_id = ?", contest_id)
    return race_id


async def by_number(db: Session, server_id: int, number: int) -> Race | None:
    found = await _where(db, "races.server_id = ? AND races.number = ?", server_id, number)
    return next(iter(found), None)


async def last_rematch(db: Session, race_id: int) -> int:
    """The id of the newest race that this one's rematches lead to, or its own."""
    last: int = await db.value(
        """WITH RECURSIVE chain (id) AS (
               SELECT ? UNION SELECT rematch_id FROM chain CROSS JOIN races USING (id))
           SELECT max(id) FROM chain""",
        race_id,
    )
    return last


async def series(db: Session, race_id: int) -> list[SeriesScore]:
    """The wins in this race and those that it is a rematch of, the most first.

    It is empty for a race that is no rematch. A race that one player ran alone is left out.
    """
    rows = await db.rows(
        f"""WITH RECURSIVE chain (race_id, contest_id) AS (
                SELECT id, contest_id FROM races WHERE id = ?
                UNION SELECT id, races.contest_id FROM chain CROSS JOIN races
                WHERE rematch_id = race_id)
            SELECT user_id, name, sum({WON}) AS wins FROM (
                SELECT server_id, user_id, score, max(score) OVER race AS best,
                       count(*) OVER race + (
                           SELECT had_erased_player FROM contests WHERE id = chain.contest_id
                       ) AS players
                FROM chain CROSS JOIN games USING (contest_id) WHERE {counted()}
                WINDOW race AS (PARTITION BY race_id))
            CROSS JOIN members USING (server_id, user_id)
            WHERE players > 1 AND (SELECT count(*) FROM chain) > 1
            GROUP BY user_id ORDER BY wins DESC, name""",
        race_id,
    )
    return [SeriesScore(*row) for row in rows]


async def scores(db: Session, contest_id: int) -> list[Score]:
    """Best first, with the entrants for whom the race does not count."""
    rows = await db.rows(
        f"""SELECT user_id, name, score, finished, attendance
            FROM games JOIN members USING (server_id, user_id)
            WHERE contest_id = ? AND NOT struck AND NOT {UNRANKED} ORDER BY score DESC, games.id""",
        contest_id,
    )
    return [
        Score(user_id, name, score, finished, attendance=Attendance(attendance))
        for user_id, name, score, finished, attendance in rows
    ]


async def live(db: Session, server_id: int | None = None) -> list[Race]:
    """The races, in one server or in all, whose messages are still kept up to date."""
    return await _where(db, "NOT retired AND (?1 IS NULL OR races.server_id = ?1)", server_id)


async def going(
    db: Session, server_id: int, now: datetime, entrant_id: int | None = None
) -> list[Race]:
    """Those whose time is not up, or only one entrant's. The newest first."""
    return await _where(
        db,
        """NOT retired AND NOT cancelled AND races.server_id = ?1
           AND coalesce(closes_at, expires_at) > ?2
           AND (?3 IS NULL OR ?3 IN (SELECT user_id FROM entrants WHERE race_id = races.id))
           ORDER BY +races.number DESC""",
        server_id,
        now,
        entrant_id,
    )


async def enter(db: Session, race_id: int, user_id: int, now: datetime) -> None:
    await db.run(
        """INSERT OR IGNORE INTO entrants (race_id, contest_id, user_id, joined_at)
           SELECT id, contest_id, ?2, ?3 FROM races WHERE id = ?1""",
        race_id,
        user_id,
        now,
    )


async def leave(db: Session, race_id: int, user_id: int) -> None:
    await db.run("DELETE FROM entrants WHERE race_id = ? AND user_id = ?", race_id, user_id)


async def put_first(db: Session, race_id: int, user_id: int) -> None:
    """Entrants are in the order of their rows, and the first is the host."""
    await db.run(
        """UPDATE entrants SET rowid = (SELECT min(rowid) - 1 FROM entrants)
           WHERE race_id = ? AND user_id = ?""",
        race_id,
        user_id,
    )


async def is_rematch(db: Session, race_id: int) -> bool:
    return await db.exists("SELECT 1 FROM races WHERE rematch_id = ?", race_id)


async def busy_elsewhere(db: Session, race: Race) -> set[int]:
    """The entrants who have played or opened another game since they joined."""
    rows = await db.rows(
        """SELECT user_id FROM entrants CROSS JOIN members USING (user_id)
           WHERE race_id = ? AND server_id = ? AND selected_at > joined_at""",
        race.id,
        race.server_id,
    )
    return {row["user_id"] for row in rows}


async def entrants(db: Session, race: Race) -> list[Player]:
    rows = await db.rows(
        """SELECT user_id, name FROM entrants CROSS JOIN members USING (user_id)
           WHERE race_id = ? AND server_id = ? ORDER BY entrants.rowid""",
        race.id,
        race.server_id,
    )
    return [Player(race.server_id, row["user_id"], row["name"]) for row in rows]


async def set_contest(db: Session, race_id: int, contest_id: int) -> None:
    await db.run("UPDATE races SET contest_id = ? WHERE id = ?", contest_id, race_id)
    await db.run("UPDATE entrants SET contest_id = ? WHERE race_id = ?", contest_id, race_id)


async def set_message(db: Session, race_id: int, message_id: int) -> None:
    await db.run("UPDATE races SET message_id = ? WHERE id = ?", message_id, race_id)


async def set_ping(db: Session, race_id: int, ping_id: int) -> None:
    await db.run("UPDATE races SET ping_id = ? WHERE id = ?", ping_id, race_id)


async def cancel(db: Session, race_id: int) -> None:
    await db.run("UPDATE races SET cancelled = 1 WHERE id = ? AND contest_id IS NULL", race_id)


async def retire(db: Session, race_id: int) -> None:
    """Whoever opened it is forgotten now, if they have left it or deleted their data."""
    await db.run(
        """UPDATE races SET retired = 1, host_id = coalesce(
               (SELECT user_id FROM entrants WHERE race_id = ?1 AND user_id = host_id), 0)
           WHERE id = ?1""",
        race_id,
    )


async def unretire(db: Session, contest_id: int) -> None:
    await db.run("UPDATE races SET retired = 0 WHERE contest_id = ?", contest_id)


async def correct(db: Session, contest_id: int) -> None:
    await _correct(db, "?", contest_id)


async def correct_all(db: Session, server_id: int, user_id: int) -> None:
    played = "SELECT contest_id FROM games WHERE server_id = ? AND user_id = ?"
    await _correct(db, played, server_id, user_id)


async def _correct(db: Session, contest_ids: str, *values: object) -> None:
    """Their messages are looked at again, as are their rematches', which count the wins so far."""
    await db.run(
        f"""UPDATE races SET retired = 0 WHERE message_id NOT NULL AND id IN (
                WITH RECURSIVE series(id) AS (
                    SELECT id FROM races WHERE contest_id IN ({contest_ids})
                    UNION SELECT rematch_id FROM series CROSS JOIN races USING (id))
                SELECT id FROM series) AND contest_id NOT NULL""",
        *values,
    )


async def _where(db: Session, condition: str, *values: object) -> list[Race]:
    rows = await db.rows(f"{_SELECT} WHERE {condition}", *values)
    return [_from_row(row) for row in rows]


def _from_row(row: Row) -> Race:
    return Race(
        id=row["id"],
        server_id=row["server_id"],
        number=row["number"],
        channel_id=None if row["channel_id"] == _NO_CHANNEL else row["channel_id"],
        message_id=row["message_id"],
        ping_id=row["ping_id"],
        opened_by=row["host_id"],
        minutes=row["minutes"],
        expires_at=from_millis(row["expires_at"]),
        cancelled=bool(row["cancelled"]),
        rematch_id=row["rematch_id"],
        contest=contest_store.from_row(row) if row["contest_id"] else None,
        is_void=bool(row["is_void"]),
        pacer=row["pacer"],
    )


async def erase(db: Session, erasure: Erasure) -> None:
    if not erasure.has_returned:
        # The races that are still going count toward their limit until `messages.retire`.
        await db.run(
            """UPDATE races SET host_id = 0 WHERE host_id = ?1 AND retired
               AND server_id IN (SELECT server_id FROM members WHERE user_id = ?1)""",
            erasure.user_id,
        )
