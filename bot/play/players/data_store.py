"""What is stored about one person, in every server: reading it all, and erasing `play`'s part."""

from datetime import datetime
from typing import Any

from bot.core.database.session import Row, Session, from_millis
from bot.play.boards import store as board_store
from bot.play.feature import Erasure, installed
from bot.play.scores.store import counted, kinds_where

# Each table with a `user_id` is reached through `members`, whose index names the person's servers.
THEIRS = "user_id = ?1 AND server_id IN (SELECT server_id FROM members WHERE user_id = ?1)"
# Of those servers, the ones in which they have no game.
_THEIRS_IF_LEFT = """user_id = ?1 AND server_id IN (
    SELECT server_id FROM members WHERE user_id = ?1 AND NOT EXISTS (
        SELECT 1 FROM games WHERE server_id = members.server_id AND user_id = ?1))"""

# As text, because JSON readers round numbers of this size.
SERVER = "CAST(server_id AS TEXT) AS server"
_SECTIONS = {
    "names": f"""SELECT {SERVER}, name, game_id, selected_at, used_at
                 FROM members WHERE user_id = ?1""",
    "settings": """SELECT text_board, portrait, ghost, language, is_typist
                   FROM preferences WHERE user_id = ?1""",
    "shares": f"SELECT id AS game_id FROM games WHERE {THEIRS} AND shared_revision NOT NULL",
    "unaided_games": f"SELECT id AS game_id FROM games WHERE {THEIRS} AND unaided",
    "totals": f"SELECT {SERVER}, kind, period, apples, days, wins FROM totals WHERE {THEIRS}",
    "entries": f"""SELECT {SERVER}, kind, number, joined_at
                   FROM entrants JOIN contests ON contests.id = contest_id
                   WHERE user_id = ?1 AND race_id IS NULL""",
    "unrankings": f"SELECT {SERVER}, lifted_at FROM unrankings WHERE user_id = ?1",
    "spent_attempts": "SELECT contest_id FROM spent_attempts WHERE user_id = ?1",
}


async def game_ids(db: Session, user_id: int) -> list[int]:
    return await db.column(f"SELECT id FROM games WHERE {THEIRS}", user_id)


async def has_spent_attempt(db: Session, contest_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM spent_attempts WHERE contest_id = ? AND user_id = ?"
    return await db.exists(sql, contest_id, user_id)


async def forget_spent_attempts(db: Session, now: datetime) -> None:
    await db.run(
        """DELETE FROM spent_attempts
           WHERE (SELECT closes_at FROM contests WHERE id = contest_id) <= ?""",
        now,
    )


async def server_ids(db: Session, user_id: int) -> list[int]:
    return await db.column("SELECT server_id FROM members WHERE user_id = ?", user_id)


async def last_game_before_return(db: Session, user_id: int, erased_at: datetime) -> int | None:
    """For someone who has begun a game since then, the last id that is older than that game."""
    rows = await db.rows(
        f"""SELECT games.id, played_at > ?2 FROM games
            CROSS JOIN moves ON game_id = games.id AND number = (
                SELECT min(number) FROM moves WHERE game_id = games.id)
            WHERE {THEIRS}""",
        user_id,
        erased_at,
    )
    last_old = max((game_id for game_id, is_new in rows if not is_new), default=0)
    first_new = min((game_id for game_id, _ in rows if game_id > last_old), default=None)
    return None if first_new is None else first_new - 1


async def erase_games(db: Session, user_id: int, last_id: int, now: datetime) -> None:
    """Those up to this id. Summaries and totals are the caller's to mend first."""
    games = f"games WHERE {THEIRS} AND id <= ?2"
    await db.run(
        f"""INSERT OR IGNORE INTO spent_attempts (contest_id, user_id)
            SELECT contest_id, user_id FROM {games}
              AND (score OR finished OR struck OR ends_at NOT NULL)
              AND (SELECT closes_at FROM contests WHERE id = contest_id) > ?3""",
        user_id,
        last_id,
        now,
    )
    await db.run(
        f"""UPDATE contests SET had_erased_player = 1 WHERE id IN (
                SELECT contest_id FROM {games} AND {counted()}
                  AND games.kind IN {kinds_where(lambda rules: rules.has_lobby)})""",
        user_id,
        last_id,
    )
    dealt = await db.rows(f"SELECT board_id FROM {games}", user_id, last_id)
    await db.run(f"DELETE FROM {games}", user_id, last_id)
    await board_store.drop_unused(db, [row[0] for row in dealt])


async def export(db: Session, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """The rows of each section, features' too. The games may be many, so see `game_ids`."""
    queries = dict(_SECTIONS)
    for feature in installed():
        queries |= feature.exports
    return {
        name: list(map(_exported, await db.rows(sql, user_id))) for name, sql in queries.items()
    }


def _exported(row: Row) -> dict[str, Any]:
    """A column whose name ends in `_at` is a time."""
    return {
        column: from_millis(value) if column.endswith("_at") and value else value
        for column, value in dict(row).items()
    }


def erased_rows(erasure: Erasure) -> str:
    """A condition on `server_id` and `user_id`. Whoever has returned keeps those servers' rows."""
    return _THEIRS_IF_LEFT if erasure.has_returned else THEIRS


async def erase_dated(db: Session, erasure: Erasure, table: str, made_at: str) -> None:
    """Their rows in a table. Whoever has returned keeps those that were made since they asked."""
    sql = f"DELETE FROM {table} WHERE user_id = ?1 AND (NOT ?2 OR {made_at} <= ?3)"
    await db.run(sql, erasure.user_id, erasure.has_returned, erasure.asked_at)


async def erase(db: Session, erasure: Erasure) -> None:
    """Once their games, and what features hold, are gone."""
    await erase_dated(db, erasure, "entrants", "joined_at")
    user_id = erasure.user_id
    for table in ("totals", "members"):
        await db.run(f"DELETE FROM {table} WHERE {erased_rows(erasure)}", user_id)
    if not erasure.has_returned:
        await db.run("DELETE FROM unrankings WHERE user_id = ? AND lifted_at NOT NULL", user_id)
        await db.run("DELETE FROM preferences WHERE user_id = ?", user_id)
