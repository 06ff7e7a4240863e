"""Which games count, in SQL, and a player's scores among them."""

import datetime as dt
from collections.abc import Callable

from bot.core.database.session import Session, to_millis
from bot.play.contests.model import Contest
from bot.play.kinds import ORIGINAL_TIME, RULES, Counts, Kind, Rules, Timer
from bot.play.scores.model import Attendance, DayResult

# For a game beside its contest's `best`. Nobody wins with no apples.
WON = "(score > 0 AND score >= best)"
# For a game whose player an admin has unranked.
UNRANKED = """EXISTS (SELECT 1 FROM unrankings WHERE unrankings.server_id = games.server_id
                      AND unrankings.user_id = games.user_id AND lifted_at IS NULL)"""


def kinds_where(test: Callable[[Rules], bool]) -> str:
    """The kinds whose rules pass the test, as an SQL list."""
    return "(" + ", ".join(f"'{kind}'" for kind, rules in RULES.items() if test(rules)) + ")"


def kinds_on(timer: Timer) -> str:
    return kinds_where(lambda rules: rules.timer is timer)


def has_clock() -> str:
    """SQL for a game that is played against a clock: its player's own, or a shared one."""
    return f"(ends_at NOT NULL OR games.kind IN {kinds_on(Timer.SHARED)})"


def move_time(game: str = "games.id", *, first: bool = False) -> str:
    """SQL for the time of a game's last move, or its first."""
    order = "ASC" if first else "DESC"
    return f"(SELECT played_at FROM moves WHERE game_id = {game} ORDER BY number {order} LIMIT 1)"


def counted() -> str:
    """The SQL form of `GameRecord.is_counted`. Whatever compares players must ask this."""
    return f"{played()} AND NOT {UNRANKED}"


def played() -> str:
    """As `counted`, but for a player's own records, which they keep while they are unranked."""
    at_zero = kinds_where(lambda rules: rules.counts_at_zero)
    return f"""(games.score > 0 OR games.kind IN {at_zero}) AND NOT games.struck AND NOT {void()}
               AND games.attendance = '{Attendance.PRESENT}'"""


def void() -> str:
    """The SQL form of `GameRecord.is_void`."""
    kinds = kinds_where(lambda rules: rules.is_voided_by_outage)
    return f"(games.kind IN {kinds} AND games.interrupted)"


def on_original_clock() -> str:
    """SQL for a ranked game of `ORIGINAL_TIME`, in a query that joins its contest."""
    own = kinds_where(lambda it: it.timer is Timer.PER_PLAYER and it.time_limit == ORIGINAL_TIME)
    shared = kinds_on(Timer.SHARED)
    length = ORIGINAL_TIME // dt.timedelta(milliseconds=1)
    return f"(games.kind IN {own} OR games.kind IN {shared} AND closes_at - opens_at = {length})"


def ended(rules: Rules, now: dt.datetime) -> str:
    """SQL for a game that is finished, or whose own clock has passed `GameRecord.deadline`."""
    return f"(finished OR coalesce(ends_at <= {to_millis(now - rules.grace)}, 0))"


async def count_above(db: Session, contest: Contest, score: int) -> tuple[int, int]:
    """How many players have more than this score, and how many there are."""
    rows = await db.rows(
        f"""SELECT count(CASE WHEN score > ? THEN 1 END), count(*)
            FROM games WHERE contest_id = ? AND {counted()}""",
        score,
        contest.id,
    )
    return rows[0][0], rows[0][1]


async def by_day(
    db: Session,
    server_id: int,
    kind: Kind,
    user_id: int | None,
    dates: tuple[dt.date, dt.date],
    now: dt.datetime,
) -> list[DayResult]:
    """A kind's contests between two dates, oldest first, with the player's score if they played.

    One that has closed and waits to be finalised is summed up from its games.
    """

    def summary(column: str, aggregate: str) -> str:
        of_games = f"SELECT {aggregate} FROM games WHERE contest_id = contests.id AND {counted()}"
        return f"CASE WHEN closes_at <= ?6 THEN coalesce({column}, ({of_games}), 0) END"

    rows = await db.rows(
        f"""SELECT date, sequence, stars, score, {summary("players", "count(*)")},
                   {summary("apples", "sum(score)")}, {summary("best", "max(score)")},
                   coalesce(interrupted, 0),
                   CASE WHEN NOT interrupted AND (closes_at <= ?6 OR {ended(RULES[kind], now)})
                        THEN par END
            FROM contests
            JOIN boards ON boards.id = contests.board_id
            LEFT JOIN summaries ON summaries.contest_id = contests.id
            LEFT JOIN games ON games.contest_id = contests.id AND user_id = ?1 AND {played()}
            WHERE contests.server_id = ?2 AND contests.kind = ?3 AND date BETWEEN ?4 AND ?5
            ORDER BY date""",
        user_id,
        server_id,
        kind,
        *dates,
        now,
    )
    return [DayResult(dt.date.fromisoformat(row[0]), *row[1:]) for row in rows]


async def streak_days(db: Session, server_id: int, user_id: int, until: dt.date) -> list[int]:
    """In order, the `sequence` of each day on which the player kept their streak going."""
    kinds = kinds_where(lambda rules: Counts.STREAK in rules.counts)
    return await db.column(
        f"""SELECT DISTINCT sequence FROM contests
            CROSS JOIN games ON games.contest_id = contests.id AND user_id = ? AND {played()}
            WHERE contests.server_id = ? AND contests.kind IN {kinds} AND date <= ?
            ORDER BY sequence""",
        user_id,
        server_id,
        until,
    )
