"""A player's own games, newest first."""

import datetime as dt

from bot.core.database.session import Session, to_millis
from bot.play.kinds import Kind
from bot.play.players.model import Player

_LAST_ROWID = 2**63 - 1


async def played_game_ids(db: Session, player: Player, before: int | None, most: int) -> list[int]:
    """The games with a move, newest first."""
    rows = await db.rows(
        """SELECT id FROM games WHERE server_id = ? AND user_id = ? AND id < ? AND score > 0
           ORDER BY id DESC LIMIT ?""",
        player.server_id,
        player.user_id,
        before or _LAST_ROWID,
        most,
    )
    return [row[0] for row in rows]


async def unended_game_id(db: Session, player: Player, kind: Kind, now: dt.datetime) -> int | None:
    """On the player's latest board. It may be older than the copy that was kept of its last end."""
    theirs = "FROM games WHERE server_id = ?1 AND user_id = ?2 AND kind = ?3"
    game_id: int | None = await db.value(
        f"""SELECT max(id) {theirs} AND NOT finished AND coalesce(ends_at > ?4, 1)
              AND board_id = (SELECT board_id {theirs} ORDER BY id DESC LIMIT 1)""",
        player.server_id,
        player.user_id,
        kind,
        to_millis(now),
    )
    return game_id
