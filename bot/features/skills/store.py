"""Skills: the games that they are fitted to, and the fits."""

import datetime as dt
import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.core.database.session import Row, Session
from bot.features.skills.job import ContestScores, Fitted
from bot.features.skills.model import PlayerSkill, Step
from bot.play.kinds import ORIGINAL_TIME, Ladder, Timer
from bot.play.players.data_store import SERVER, THEIRS
from bot.play.scores.store import counted, kinds_on, kinds_where
from engine.skill import PROVISIONAL_BELOW

_SELECT = """SELECT user_id, name, ladder, apples, uncertainty, games, history
             FROM skills CROSS JOIN members USING (server_id, user_id)"""
# Provisional skills come last, so that one lucky game does not top the table.
_ORDER = f"games < {PROVISIONAL_BELOW}, -apples, user_id"

EXPORTS = {
    "skills": f"""SELECT {SERVER}, ladder, apples, uncertainty, games, history, path
                  FROM skills WHERE {THEIRS}"""
}


class Outdated(NamedTuple):
    server_id: int
    ladder: Ladder
    revision: int


async def outdated(db: Session) -> list[Outdated]:
    rows = await db.rows("SELECT server_id, ladder, revision FROM ladders WHERE fitted < revision")
    return [Outdated(server_id, Ladder(ladder), revision) for server_id, ladder, revision in rows]


async def contests(
    db: Session, server_id: int, ladder: Ladder, days: int, until: dt.date
) -> list[ContestScores]:
    """The finalised ones that count toward the ladder and were played, in order of closing.

    They go back so many days from the latest, up to `until`, in which anyone scored. A race counts
    only if two ran it.
    """
    kinds = kinds_where(lambda rules: rules.ladder is ladder)
    shared_clock = kinds_on(Timer.SHARED)
    # A race from version 0.1.0 is dated in UTC, so each takes the latest date so far.
    rows = await db.rows(
        f"""WITH rated AS (
                SELECT contests.id, date, typical, players, closes_at, best FROM contests
                CROSS JOIN summaries ON summaries.contest_id = contests.id
                CROSS JOIN boards ON boards.id = board_id
                WHERE server_id = ? AND kind IN {kinds} AND date <= ? AND players > 0
                  AND (kind NOT IN {shared_clock} OR closes_at - opens_at = ? AND players > 1))
            SELECT id, max(date) OVER (ORDER BY closes_at, id), typical, players FROM rated
            WHERE date > (SELECT coalesce(date(max(date), ?), '') FROM rated WHERE best > 0)
            ORDER BY closes_at, id""",
        server_id,
        until,
        ORIGINAL_TIME // dt.timedelta(milliseconds=1),
        f"-{days} days",
    )
    # A statement for each contest, so that a leaderboard never waits for all of them.
    scores = f"""SELECT json_group_array(json_array(user_id, score))
                 FROM games CROSS JOIN members USING (server_id, user_id)
                 WHERE contest_id = ? AND {counted()} AND NOT interrupted"""
    found = []
    for contest_id, date, typical, players in rows:
        day, packed = dt.date.fromisoformat(date).toordinal(), await db.value(scores, contest_id)
        found.append(ContestScores(contest_id, day, typical, players, packed))
    return found


async def replace(db: Session, fit: Outdated, skills: Iterable[Fitted]) -> None:
    """Store a fit, unless its games have changed meanwhile or another process has stored it."""
    this_fit = "server_id = ?1 AND ladder = ?2 AND revision = ?3 AND fitted < ?3"
    if not await db.exists(f"SELECT 1 FROM ladders WHERE {this_fit}", *fit):
        return
    await db.run(f"UPDATE ladders SET fitted = ?3 WHERE {this_fit}", *fit)
    await db.run("DELETE FROM skills WHERE server_id = ? AND ladder = ?", fit.server_id, fit.ladder)
    await db.run_many(
        """INSERT INTO skills
               (server_id, ladder, user_id, apples, uncertainty, games, history, path)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        ((fit.server_id, fit.ladder, *skill) for skill in skills),
    )


async def forget(db: Session, server_id: int, user_id: int) -> None:
    await db.run("DELETE FROM skills WHERE server_id = ? AND user_id = ?", server_id, user_id)


async def of_player(db: Session, server_id: int, user_id: int) -> dict[Ladder, PlayerSkill]:
    rows = await db.rows(
        f"{_SELECT} WHERE server_id = ? AND user_id = ? ORDER BY ladder", server_id, user_id
    )
    return {skill.ladder: skill for skill in map(_from_row, rows)}


async def paths(
    db: Session, server_id: int, user_id: int
) -> dict[Ladder, list[tuple[dt.date, float]]]:
    """Each skill as it stood every few days, oldest first."""
    rows = await db.rows(
        "SELECT ladder, path FROM skills WHERE server_id = ? AND user_id = ?", server_id, user_id
    )
    return {
        Ladder(ladder): [(dt.date.fromisoformat(day), apples) for day, apples in json.loads(path)]
        for ladder, path in rows
    }


async def locate(
    db: Session, server_id: int, ladder: Ladder, own: PlayerSkill | None
) -> tuple[int, int]:
    """How many are listed before this skill (0 without one), and how many in all."""
    rows = await db.rows(
        f"""SELECT count(CASE WHEN ({_ORDER}) < (?, ?, ?) THEN 1 END), count(*)
            FROM skills WHERE server_id = ? AND ladder = ?""",
        *((own.provisional, -own.apples, own.user_id) if own else (None, None, None)),
        server_id,
        ladder,
    )
    return rows[0][0], rows[0][1]


async def page(
    db: Session, server_id: int, ladder: Ladder, skip: int, count: int
) -> list[PlayerSkill]:
    rows = await db.rows(
        f"""{_SELECT} WHERE skills.rowid IN (SELECT rowid FROM skills
                WHERE server_id = ? AND ladder = ? ORDER BY {_ORDER} LIMIT ? OFFSET ?)
            ORDER BY {_ORDER}""",
        server_id,
        ladder,
        count,
        skip,
    )
    return [_from_row(row) for row in rows]


async def count_above(db: Session, server_id: int, skill: PlayerSkill) -> int:
    """Of the skills that are not provisional."""
    sql = """SELECT count(*) FROM skills
             WHERE server_id = ? AND ladder = ? AND apples > ? AND games >= ?"""
    return int(await db.value(sql, server_id, skill.ladder, skill.apples, PROVISIONAL_BELOW))


def _from_row(row: Row) -> PlayerSkill:
    user_id, name, ladder, apples, uncertainty, games, history = row
    steps = tuple(map(Step._make, json.loads(history)))
    return PlayerSkill(user_id, name, Ladder(ladder), apples, uncertainty, games, steps)
