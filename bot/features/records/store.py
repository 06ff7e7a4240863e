"""The games behind a player's records: those of 120 seconds, and races."""

from datetime import datetime

from bot.core.database.session import Session, to_millis
from bot.features.records.model import RaceResult, TimedGame
from bot.play.contests.model import Contest
from bot.play.kinds import RULES
from bot.play.scores.model import Attendance
from bot.play.scores.store import counted, kinds_where, on_original_clock, played, void


async def timed_games(db: Session, server_id: int, user_id: int, now: datetime) -> list[TimedGame]:
    """The player's ranked or unaided games of 120 seconds that have ended, oldest first."""
    graces = " ".join(
        f"WHEN '{kind}' THEN {to_millis(now - it.grace)}" for kind, it in RULES.items()
    )
    rows = await db.rows(
        f"""SELECT games.id, contest_id, score,
                   contest_id NOT NULL AND NOT unaided AND NOT interrupted
                       AND attendance = '{Attendance.PRESENT}',
                   interrupted, coalesce(ends_at, closes_at) AS ended_at
            FROM games LEFT JOIN contests ON contests.id = contest_id
            WHERE games.server_id = ?1 AND user_id = ?2 AND NOT struck AND NOT {void()}
              AND (finished OR ended_at <= CASE games.kind {graces} END)
              AND (unaided OR {on_original_clock()} AND (score OR ends_at NOT NULL))
            ORDER BY ended_at, games.id""",
        server_id,
        user_id,
    )
    return [TimedGame(*row[:-1]) for row in rows]


async def scores_until(db: Session, contest: Contest, user_id: int) -> list[tuple[int, int]]:
    """Each contest of its kind that the player has scored in, up to this one, with the score."""
    rows = await db.rows(
        f"""SELECT contests.id, score FROM contests
            CROSS JOIN games ON games.contest_id = contests.id AND user_id = ? AND {played()}
            WHERE contests.server_id = ? AND contests.kind = ? AND date <= ? ORDER BY date""",
        user_id,
        contest.server_id,
        contest.rules.kind,
        contest.date,
    )
    return [(row[0], row[1]) for row in rows]


async def race_results(
    db: Session, server_id: int, user_id: int, now: datetime
) -> list[RaceResult]:
    """The races that the player ran against somebody, and that are over."""
    with_lobby = kinds_where(lambda rules: rules.has_lobby)
    rows = await db.rows(
        f"""SELECT id, own, own > 0 AND own >= coalesce(best, 0) FROM (
                SELECT contests.id, had_erased_player, score AS own,
                       (SELECT max(score) FROM games
                        WHERE contest_id = contests.id AND user_id != ?2 AND {counted()}) AS best
                FROM contests
                CROSS JOIN games ON games.contest_id = contests.id AND user_id = ?2 AND {counted()}
                WHERE contests.server_id = ?1 AND contests.kind IN {with_lobby}
                  AND (closes_at <= ?3 OR NOT EXISTS (
                      SELECT 1 FROM games WHERE contest_id = contests.id AND NOT finished)))
            WHERE best NOT NULL OR had_erased_player""",
        server_id,
        user_id,
        now,
    )
    return [RaceResult(*row) for row in rows]


async def set_unaided(db: Session, game_id: int, unaided: bool) -> None:
    await db.run("UPDATE games SET unaided = ? WHERE id = ?", unaided, game_id)
