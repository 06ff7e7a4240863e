"""Sprints that can run as ghosts, and the one that a player is in."""

from datetime import datetime

from bot.core.database.session import Session, to_millis
from bot.features.matches.model import CHALLENGE
from bot.play.contests.model import Contest
from bot.play.games.model import GameRecord
from bot.play.kinds import RULES, Timer
from bot.play.players.model import Player
from bot.play.scores.store import counted, ended, kinds_where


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


async def running_id(db: Session, player: Player, now: datetime) -> int | None:
    """Their attempt at a contest of any kind, while its own clock runs."""
    grace = max(rules.grace for rules in RULES.values())
    kinds = kinds_where(lambda rules: rules.timer is Timer.PER_PLAYER)
    game_id: int | None = await db.value(
        f"""SELECT id FROM games INDEXED BY games_by_end
            WHERE kind IN {kinds} AND ends_at > ? AND NOT finished
              AND server_id = ? AND user_id = ?""",
        to_millis(now - grace),
        player.server_id,
        player.user_id,
    )
    return game_id
