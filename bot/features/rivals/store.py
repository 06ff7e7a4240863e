"""The earlier games on a board, which can run as ghosts."""

from datetime import datetime

from bot.core.database.session import Session
from bot.features.matches.model import CHALLENGE
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord
from bot.play.kinds import Timer
from bot.play.scores.store import counted, ended, has_clock, kinds_where


async def own_timed_games(db: Session, record: GameRecord, before: datetime) -> list[GameRecord]:
    """The player's other games on this board that had a clock, and were last played `before`."""
    return await game_store.found_by(
        db,
        f"""SELECT id FROM games
            WHERE board_id = ? AND server_id = ? AND user_id = ? AND id != ?
              AND {has_clock()} AND retry_score IS NULL
              AND (SELECT max(played_at) FROM moves WHERE game_id = games.id) <= ?
            ORDER BY score DESC, id LIMIT 3""",
        record.deal.id,
        record.server_id,
        record.user_id,
        record.id,
        before,
    )


async def closed_sprint(db: Session, record: GameRecord, now: datetime) -> Contest | None:
    """The sprint that this game's board was dealt for, in the same server."""
    kinds = kinds_where(lambda rules: rules.is_scheduled and rules.timer is Timer.PER_PLAYER)
    condition = f"contests.board_id = ? AND +server_id = ? AND kind IN {kinds} AND closes_at <= ?"
    return await contest_store.first_where(db, condition, record.deal.id, record.server_id, now)


async def ghosts(
    db: Session, record: GameRecord, contest: Contest, now: datetime, near: float, count: int
) -> list[tuple[int, str]]:
    """The id and player's name of the best other ended game, then of those nearest `near`.

    Games begun before this one come first, so a later finisher never displaces a ghost. In a
    challenge, the challenger always runs.
    """
    rows = await db.rows(
        f"""SELECT id, name FROM (
                SELECT games.id, name, score, games.id > ?2 AS later,
                       games.kind = '{CHALLENGE.kind}' AND user_id IS (
                           SELECT host_id FROM match_boards JOIN matches ON matches.id = match_id
                           WHERE match_boards.contest_id = ?1) AS is_challenger,
                       row_number() OVER (ORDER BY games.id > ?2, score DESC, games.id) AS place
                FROM games CROSS JOIN members USING (server_id, user_id)
                LEFT JOIN preferences USING (user_id)
                WHERE contest_id = ?1 AND games.user_id != ?5 AND score > 0 AND {counted()}
                  AND {ended(contest.rules, now)} AND NOT interrupted AND coalesce(ghost, 1))
            ORDER BY NOT is_challenger, place > 1, later, abs(score - ?3), id LIMIT ?4""",
        contest.id,
        record.id,
        near,
        count,
        record.user_id,
    )
    return [(row[0], row[1]) for row in rows]
