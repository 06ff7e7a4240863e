"""The lines that have been posted, and the changes of lead that call for one."""

from datetime import datetime
from typing import NamedTuple

from bot.core.database.session import Session, from_millis
from bot.features.announcements.model import MOST_A_DAY, Line, NewLine
from bot.play.contests.model import Contest
from bot.play.kinds import RULES, SPRINT
from bot.play.players.data_store import THEIRS
from bot.play.players.model import Player
from bot.play.scores.model import Score
from bot.play.scores.store import counted, ended, kinds_where, move_time

EXPORTS = {
    "overtakings": f"SELECT id AS game_id, passers_told FROM games WHERE {THEIRS} AND passers_told"
}


def _turn(game: str) -> str:
    """Orders games by their last moves."""
    return f"({move_time(game)}, {game})"


# For a contest beside its server.
_HAS_ROOM = f"""announce AND {MOST_A_DAY} > (SELECT count(*) FROM announcements AS made
                WHERE made.server_id = servers.id AND made.date = contests.date)"""


class OwnGame(NamedTuple):
    id: int
    contest_id: int
    score: int
    passers_told: int


async def new_leads(db: Session, now: datetime) -> list[tuple[int, NewLine]]:
    """In each open contest, an ended game that is top, has beaten an earlier one, and has no line.

    An earlier game is one that had ended, or was left alone all the while. Each line comes with
    its server's id.
    """
    scheduled = kinds_where(lambda rules: rules.is_scheduled)
    # Any other clock's grace is no longer than the sprint's.
    has_ended = ended(SPRINT, now)
    rows = await db.rows(
        f"""WITH tops AS MATERIALIZED (
                SELECT server_id, contests.id AS contest, channel_id, (
                    SELECT id FROM games WHERE contest_id = contests.id AND {counted()}
                    ORDER BY score DESC, {move_time()}, id LIMIT 1) AS top
                FROM servers CROSS JOIN contests ON server_id = servers.id
                WHERE channel_id NOT NULL AND removed_at IS NULL
                  AND kind IN {scheduled} AND date >= date(?1 / 1000, 'unixepoch', '-2 days')
                  AND closes_at > ?1 AND {_HAS_ROOM})
            SELECT tops.server_id, contest, channel_id, top, passed.id
            FROM tops CROSS JOIN games AS passed ON passed.id = (
                SELECT id FROM games WHERE contest_id = contest AND {counted()}
                  AND {_turn("games.id")} < {_turn("top")}
                  AND ({has_ended} OR {move_time()} <= {move_time("top", first=True)})
                ORDER BY score DESC, {move_time()}, id LIMIT 1)
            WHERE NOT EXISTS (
                    SELECT 1 FROM announcements WHERE contest_id = contest AND leader_id = top)
              AND passed.score < (SELECT score FROM games WHERE id = top AND {has_ended})""",
        now,
    )
    return [(server_id, NewLine(*line)) for server_id, *line in rows]


async def add(db: Session, line: NewLine, now: datetime) -> None:
    """Unless the server wants none, has had the day's share, or has had this one."""
    await db.run(
        f"""INSERT INTO announcements
               (server_id, contest_id, date, channel_id, leader_id, passed_id, made_at,
                watched_since)
           SELECT server_id, contests.id, date, ?2, ?3, ?4, ?5, ?5
           FROM contests JOIN servers ON servers.id = server_id
           WHERE contests.id = ?1 AND {_HAS_ROOM} AND NOT EXISTS (
               SELECT 1 FROM announcements WHERE contest_id = ?1 AND leader_id IS ?3)""",
        *line,
        now,
    )


async def stale(db: Session) -> list[Line]:
    """Those that are yet to be sent, or that show a result which has changed."""
    rows = await db.rows(
        f"""SELECT made_at, id, server_id, contest_id, channel_id, message_id, leader_id, passed_id,
                   {_revision()} AS present
            FROM announcements
            WHERE watched_since NOT NULL AND NOT withdrawn AND present IS NOT revision
            ORDER BY id"""
    )
    return [Line(from_millis(made_at), *rest) for made_at, *rest in rows]


async def set_shown(db: Session, line: Line, message_id: int | None) -> None:
    await db.run(
        "UPDATE announcements SET message_id = ?2, withdrawn = ?2 IS NULL, revision = ?3 "
        "WHERE id = ?1",
        line.id,
        message_id,
        line.revision,
    )


def _revision() -> str:
    summary = f"SELECT printf('%d %d', count(*), sum(id)) FROM games WHERE {counted()}"
    return f"""CASE WHEN leader_id THEN ({summary} AND id IN (leader_id, passed_id))
                    ELSE ({summary} AND contest_id = announcements.contest_id) END"""


async def rest(db: Session, given_up_before: datetime) -> None:
    """Those that are right, or that have been tried for too long."""
    await db.run(
        f"""UPDATE announcements SET watched_since = NULL WHERE watched_since NOT NULL
            AND (withdrawn OR revision IS {_revision()} OR watched_since < ?)""",
        given_up_before,
    )


async def watch_again(db: Session, server_id: int, now: datetime) -> None:
    await db.run(
        "UPDATE announcements SET watched_since = ? WHERE server_id = ? AND NOT withdrawn",
        now,
        server_id,
    )


async def score_of(db: Session, game_id: int | None) -> Score | None:
    """None unless the game counts."""
    row = await db.row(
        f"""SELECT user_id, name, score FROM games JOIN members USING (server_id, user_id)
            WHERE id = ? AND {counted()}""",
        game_id,
    )
    return Score(*row) if row else None


async def latest_games(db: Session, player: Player, closed_after: datetime) -> list[OwnGame]:
    """The player's newest counted game of each scheduled kind."""
    found = []
    for kind in (each for each, rules in RULES.items() if rules.is_scheduled):
        row = await db.row(
            f"""SELECT games.id, contest_id, score, passers_told
                FROM games JOIN contests ON contests.id = contest_id
                WHERE games.server_id = ? AND user_id = ? AND games.kind = ? AND closes_at > ?
                  AND {counted()}
                ORDER BY games.id DESC LIMIT 1""",
            player.server_id,
            player.user_id,
            kind,
            closed_after,
        )
        found += [OwnGame(*row)] if row else []
    return found


async def passers(db: Session, own: OwnGame, contest: Contest, now: datetime) -> list[Score]:
    """Those whose games have ended higher, and later than this one. The latest comes first."""
    rows = await db.rows(
        f"""SELECT user_id, name, score FROM games JOIN members USING (server_id, user_id)
            WHERE contest_id = ?2 AND score > ?3 AND {counted()}
              AND (?4 OR {ended(contest.rules, now)}) AND {_turn("games.id")} > {_turn("?1")}
            ORDER BY {move_time()} DESC, id DESC""",
        own.id,
        own.contest_id,
        own.score,
        now >= contest.closes_at,
    )
    return [Score(*row) for row in rows]


async def set_passers_told(db: Session, game_id: int, count: int) -> None:
    await db.run("UPDATE games SET passers_told = ? WHERE id = ?", count, game_id)
