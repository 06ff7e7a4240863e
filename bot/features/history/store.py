"""Looking back: a player's own games, and the contests on either side of a period."""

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
