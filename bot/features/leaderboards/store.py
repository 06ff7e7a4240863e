"""A leaderboard's page. SQLite ranks everyone, so only the rows shown reach the event loop."""

import datetime as dt
import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.core.database.session import Session, to_millis
from bot.play.contests.model import Contest
from bot.play.kinds import RULES, Kind
from bot.play.scores.model import Score
from bot.play.scores.store import WON, counted, ended

_EVERYONE = "everyone (user_id, apples, finished, days, wins, tiebreak)"


class Ranking(NamedTuple):
    """Who is compared: a query for `_EVERYONE`'s columns, with its values."""

    server_id: int
    sql: str
    values: tuple[object, ...]


class Entry(NamedTuple):
    above: int  # how many players have more apples
    score: Score


class Excerpt(NamedTuple):
    players: int
    entries: list[Entry]
    own: Entry | None


def of_contest(contest: Contest, now: dt.datetime) -> Ranking:
    """Ties keep the order in which the players came."""
    sql = f"""SELECT user_id, score, {ended(contest.rules, now)}, 1, 0, id FROM games
              WHERE contest_id = ? AND {counted()}"""
    return Ranking(contest.server_id, sql, (contest.id,))


def of_period(
    server_id: int, kind: Kind, period: str, dates: tuple[dt.date, dt.date], now: dt.datetime
) -> Ranking:
    """The period's stored totals, plus the games of its contests that are not yet finalised.

    An open contest has no `best` here, and so no winner. One statement, so that a contest that
    is being finalised meanwhile counts exactly once.
    """
    waiting = f"""SELECT contests.id AS contest_id, max(score) AS best FROM contests
                  LEFT JOIN games ON contest_id = CASE WHEN closes_at <= ? THEN contests.id END
                                 AND {counted()}
                  WHERE contests.server_id = ? AND contests.kind = ? AND date BETWEEN ? AND ?
                    AND NOT finalised
                  GROUP BY date, number"""
    sql = f"""SELECT user_id, sum(apples), 1, sum(days), sum(wins), user_id
              FROM (SELECT user_id, apples, days, wins FROM totals
                    WHERE server_id = ? AND kind = ? AND period = ?
                    UNION ALL
                    SELECT user_id, score, 1, coalesce({WON}, 0)
                    FROM ({waiting}) AS waiting CROSS JOIN games USING (contest_id)
                    WHERE {counted()})
              GROUP BY user_id HAVING sum(days) > 0"""
    first, last = (date.isoformat() for date in dates)
    values = (server_id, kind, period, to_millis(now), server_id, kind, first, last)
    return Ranking(server_id, sql, values)


async def against_best_known(
    db: Session,
    server_id: int,
    kind: Kind,
    period: str,
    dates: tuple[dt.date, dt.date],
    now: dt.datetime,
    user_ids: Iterable[int],
) -> dict[int, tuple[int, int]]:
    """Each player's apples on the period's boards with a best known score, and the total of those.

    Games are read only where the totals lack them: if a contest is not finalised, or if its board
    was solved after it was. Interrupted games and those still being played are left out.
    """
    found = dict.fromkeys(user_ids, (0, 0))
    rows = await db.rows(
        f"""WITH shown AS (SELECT value FROM json_each(?6))
            SELECT user_id, sum(compared_apples), sum(best_known)
            FROM (SELECT user_id, compared_apples, best_known FROM totals
                  WHERE server_id = ?1 AND kind = ?2 AND period = ?3 AND user_id IN shown
                  UNION ALL
                  SELECT user_id, score, par FROM contests
                  CROSS JOIN boards ON boards.id = contests.board_id AND par IS NOT NULL
                  CROSS JOIN games ON contest_id = contests.id AND user_id IN shown AND {counted()}
                  WHERE contests.server_id = ?1 AND contests.kind = ?2 AND date BETWEEN ?4 AND ?5
                    AND (SELECT best_known FROM summaries WHERE contest_id = contests.id) IS NULL
                    AND NOT interrupted AND (closes_at <= ?7 OR {ended(RULES[kind], now)}))
            GROUP BY user_id""",
        server_id,
        kind,
        period,
        *(date.isoformat() for date in dates),
        json.dumps(list(found)),
        to_millis(now),
    )
    return found | {user_id: (apples, best_known) for user_id, apples, best_known in rows}


async def locate(db: Session, ranking: Ranking, user_id: int) -> tuple[int, int]:
    """How many are listed before this player (0 if they are not listed), and how many in all."""
    rows = await db.rows(
        f"""WITH {_EVERYONE} AS ({ranking.sql})
            SELECT count(CASE WHEN (-everyone.apples, everyone.tiebreak)
                                   < (-own.apples, own.tiebreak) THEN 1 END), count(*)
            FROM everyone LEFT JOIN (SELECT * FROM everyone WHERE user_id = ? LIMIT 1) AS own""",
        *ranking.values,
        user_id,
    )
    return rows[0][0], rows[0][1]


async def excerpt(
    db: Session, ranking: Ranking, skip: int, count: int, user_id: int | None
) -> Excerpt:
    """Some rows, best first, and one player's own. One statement, so that they agree."""
    rows = await db.rows(
        f"""WITH {_EVERYONE} AS ({ranking.sql}),
                 page AS (SELECT * FROM everyone ORDER BY apples DESC, tiebreak LIMIT ? OFFSET ?),
                 shown AS (SELECT *, 0 AS is_own FROM page
                           UNION ALL SELECT *, 1 FROM everyone WHERE user_id = ?)
            SELECT is_own, (SELECT count(*) FROM everyone) AS players,
                   (SELECT count(*) FROM everyone WHERE apples > shown.apples) AS above,
                   user_id, name, apples, finished, days, wins
            FROM shown CROSS JOIN members USING (user_id) WHERE server_id = ?
            ORDER BY is_own, apples DESC, tiebreak""",
        *ranking.values,
        count,
        skip,
        user_id,
        ranking.server_id,
    )
    entries = [Entry(row["above"], Score(*row[3:])) for row in rows]
    own = entries.pop() if rows and rows[-1]["is_own"] else None
    return Excerpt(rows[0]["players"] if rows else 0, entries, own)


async def with_most_wins(db: Session, ranking: Ranking, count: int) -> list[Score]:
    rows = await db.rows(
        f"""WITH {_EVERYONE} AS ({ranking.sql})
            SELECT user_id, name, apples, finished, days, wins
            FROM everyone CROSS JOIN members USING (user_id)
            WHERE server_id = ? AND wins > 0 AND wins = (SELECT max(wins) FROM everyone)
            ORDER BY apples DESC, tiebreak LIMIT ?""",
        *ranking.values,
        ranking.server_id,
        count,
    )
    return [Score(*row) for row in rows]


async def whole(db: Session, ranking: Ranking) -> list[Score]:
    rows = await db.rows(
        f"""WITH {_EVERYONE} AS ({ranking.sql})
            SELECT user_id, name, apples, finished, days, wins
            FROM everyone CROSS JOIN members USING (user_id) WHERE server_id = ?
            ORDER BY apples DESC, tiebreak""",
        *ranking.values,
        ranking.server_id,
    )
    return [Score(*row) for row in rows]


async def dates_around(
    db: Session, server_id: int, kind: Kind, dates: tuple[dt.date, dt.date], now: dt.datetime
) -> tuple[dt.date | None, dt.date | None]:
    """The dates of the nearest opened contests before and after a stretch of days."""
    opened = "FROM contests WHERE server_id = ?1 AND kind = ?2 AND opens_at <= ?5"
    rows = await db.rows(
        f"""SELECT (SELECT max(date) {opened} AND date < ?3),
                   (SELECT min(date) {opened} AND date > ?4)""",
        server_id,
        kind,
        *(date.isoformat() for date in dates),
        to_millis(now),
    )
    earlier, later = (dt.date.fromisoformat(date) if date else None for date in rows[0])
    return earlier, later
