"""A player's own games, newest first."""

import datetime as dt
from typing import NamedTuple

from bot.core.database.session import Session, from_millis
from bot.play.kinds import Kind
from bot.play.players.model import Player
from bot.play.scores.store import move_time


class Played(NamedTuple):
    game_id: int
    last_move_at: dt.datetime
    # It is the player's first game on its board, or their second, and so on, out of `attempts`.
    attempt: int
    attempts: int


async def played(db: Session, player: Player, before: int | None, most: int) -> list[Played]:
    """The games with a move, the last played first, from the one that follows the game `before`.

    Undo keeps a copy of a finished game. The two are listed as one until their moves differ.
    """
    rows = await db.rows(
        f"""WITH dated AS (
               SELECT id, board_id, score, {move_time()} AS at
               FROM games WHERE server_id = ?1 AND user_id = ?2 AND score > 0),
           listed AS (
               SELECT min(id) AS id, at,
                      row_number() OVER (PARTITION BY board_id ORDER BY at, min(id)),
                      count(*) OVER (PARTITION BY board_id)
               FROM dated GROUP BY board_id, score, at)
           SELECT * FROM listed
           WHERE ?3 IS NULL OR (at, id) < (SELECT at, id FROM dated WHERE id = ?3)
           ORDER BY at DESC, id DESC LIMIT ?4""",
        player.server_id,
        player.user_id,
        before,
        most,
    )
    return [Played(row[0], from_millis(row[1]), row[2], row[3]) for row in rows]


async def unended_game_id(db: Session, player: Player, kind: Kind, now: dt.datetime) -> int | None:
    """On the player's latest board. It may be older than the copy that was kept of its last end."""
    theirs = "FROM games WHERE server_id = ?1 AND user_id = ?2 AND kind = ?3"
    game_id: int | None = await db.value(
        f"""SELECT max(id) {theirs} AND NOT finished AND coalesce(ends_at > ?4, 1)
              AND board_id = (SELECT board_id {theirs} ORDER BY id DESC LIMIT 1)""",
        player.server_id,
        player.user_id,
        kind,
        now,
    )
    return game_id
