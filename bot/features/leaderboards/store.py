"""A leaderboard's page. SQLite ranks everyone, so only the rows shown reach the event loop."""

import datetime as dt
import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.core.database.session import Session
from bot.features.leaderboards.model import PAGE_SIZE, Row, Table
from bot.play.contests.model import Contest
from bot.play.contests.periods import Period, first_and_last, total_keys
from bot.play.scores.model import Score
from bot.play.scores.store import WON, counted, ended

# For the values of a `Ranking`.
_TOTALS = "totals WHERE server_id = ?1 AND kind = ?2 AND period = ?3"
_IN_PERIOD = "contests.server_id = ?1 AND contests.kind = ?2 AND date BETWEEN ?4 AND ?5"


class Ranking(NamedTuple):
    """Who is compared: the players of the `anchor`'s kind, in the period that holds it."""

    period: Period
    anchor: Contest
    now: dt.datetime

    @property
    def values(self) -> tuple[object, ...]:
        """Every query here begins with these, as ?1 to ?7."""
        anchor = self.anchor
        total = total_keys(anchor.date).get(self.period)
        first, last = first_and_last(self.period, anchor.date)
        return anchor.server_id, anchor.rules.kind, total, first, last, anchor.id, self.now


def _everyone(ranking: Ranking) -> str:
    """A day's games, in which ties keep the order in which the players came.

    For a longer period, its stored totals plus the games of contests that are not yet finalised.
    One statement reads both, so a contest that is finalised meanwhile counts exactly once.
    """
    name = "everyone (user_id, apples, finished, days, wins, tiebreak)"
    if ranking.period is Period.DAY:
        return f"""{name} AS (
            SELECT user_id, score, {ended(ranking.anchor.rules, ranking.now)}, 1, 0, id FROM games
            WHERE contest_id = ?6 AND {counted()})"""
    # An open contest has no `best` here, and so no winner.
    waiting = f"""SELECT contests.id AS contest_id, max(score) AS best FROM contests
                  LEFT JOIN games ON contest_id = CASE WHEN closes_at <= ?7 THEN contests.id END
                                 AND {counted()}
                  WHERE {_IN_PERIOD} AND NOT finalised GROUP BY date, number"""
    return f"""{name} AS (
        SELECT user_id, sum(apples), 1, sum(days), sum(wins), user_id
        FROM (SELECT user_id, apples, days, wins FROM {_TOTALS}
              UNION ALL
              SELECT user_id, score, 1, coalesce({WON}, 0)
              FROM ({waiting}) AS waiting CROSS JOIN games USING (contest_id)
              WHERE {counted()})
        GROUP BY user_id HAVING sum(days) > 0)"""


async def against_best_known(
    db: Session, ranking: Ranking, user_ids: Iterable[int]
) -> dict[int, tuple[int, int]]:
    """Each player's apples on the period's boards with a best known score, and the total of those.

    Games are read only where the totals lack them: if a contest is not finalised, or if its board
    was solved after it was. Interrupted games and those still being played are left out.
    """
    found = dict.fromkeys(user_ids, (0, 0))
    rows = await db.rows(
        f"""WITH shown AS (SELECT value FROM json_each(?8))
            SELECT user_id, sum(compared_apples), sum(best_known)
            FROM (SELECT user_id, compared_apples, best_known FROM {_TOTALS} AND user_id IN shown
                  UNION ALL
                  SELECT user_id, score, par FROM contests
                  CROSS JOIN boards ON boards.id = contests.board_id AND par IS NOT NULL
                  CROSS JOIN games ON contest_id = contests.id AND user_id IN shown AND {counted()}
                  WHERE {_IN_PERIOD} AND NOT interrupted
                    AND (SELECT best_known FROM summaries WHERE contest_id = contests.id) IS NULL
                    AND (closes_at <= ?7 OR {ended(ranking.anchor.rules, ranking.now)}))
            GROUP BY user_id""",
        *ranking.values,
        json.dumps(list(found)),
    )
    return found | {user_id: (apples, best_known) for user_id, apples, best_known in rows}


async def locate(db: Session, ranking: Ranking, user_id: int) -> tuple[int, int]:
    """How many are listed before this player (0 if they are not listed), and how many in all."""
    rows = await db.rows(
        f"""WITH {_everyone(ranking)}
            SELECT count(CASE WHEN (-everyone.apples, everyone.tiebreak)
                                   < (-own.apples, own.tiebreak) THEN 1 END), count(*)
            FROM everyone LEFT JOIN (SELECT * FROM everyone WHERE user_id = ?8 LIMIT 1) AS own""",
        *ranking.values,
        user_id,
    )
    return rows[0][0], rows[0][1]


async def table(
    db: Session, ranking: Ranking, page: int, user_id: int | None, most: int = PAGE_SIZE
) -> Table[Row]:
    """One statement reads the page and the player's own row, so that they agree."""
    found = await db.rows(
        f"""WITH {_everyone(ranking)},
                 page AS (SELECT * FROM everyone ORDER BY apples DESC, tiebreak LIMIT ?8 OFFSET ?9),
                 shown AS (SELECT *, 0 AS is_own FROM page
                           UNION ALL SELECT *, 1 FROM everyone WHERE user_id = ?10)
            SELECT is_own, (SELECT count(*) FROM everyone) AS players,
                   (SELECT count(*) FROM everyone WHERE apples > shown.apples) AS above,
                   user_id, name, apples, finished, days, wins
            FROM shown CROSS JOIN members USING (user_id) WHERE server_id = ?1
            ORDER BY is_own, apples DESC, tiebreak""",
        *ranking.values,
        most,
        (page - 1) * PAGE_SIZE,
        user_id,
    )
    rows = [Row(each["above"] + 1, Score(*each[3:])) for each in found]
    own = rows.pop() if found and found[-1]["is_own"] else None
    return Table(rows, own, found[0]["players"] if found else 0, page)


async def whole(db: Session, ranking: Ranking) -> list[Score]:
    return await _best_first(db, ranking, "TRUE", count=-1)


async def with_most_wins(db: Session, ranking: Ranking) -> list[Score]:
    most = "wins > 0 AND wins = (SELECT max(wins) FROM everyone)"
    return await _best_first(db, ranking, most, PAGE_SIZE)


async def _best_first(db: Session, ranking: Ranking, condition: str, count: int) -> list[Score]:
    rows = await db.rows(
        f"""WITH {_everyone(ranking)}
            SELECT user_id, name, apples, finished, days, wins
            FROM everyone CROSS JOIN members USING (user_id) WHERE server_id = ?1 AND {condition}
            ORDER BY apples DESC, tiebreak LIMIT ?8""",
        *ranking.values,
        count,
    )
    return [Score(*row) for row in rows]


async def dates_around(db: Session, ranking: Ranking) -> list[dt.date | None]:
    """The dates of the nearest opened contests before the period, and after it."""
    opened = "FROM contests WHERE server_id = ?1 AND kind = ?2 AND opens_at <= ?7"
    rows = await db.rows(
        f"""SELECT (SELECT max(date) {opened} AND date < ?4),
                   (SELECT min(date) {opened} AND date > ?5)""",
        *ranking.values,
    )
    return [dt.date.fromisoformat(date) if date else None for date in rows[0]]
