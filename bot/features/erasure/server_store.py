"""Servers that the bot has left, and erasing them."""

from collections.abc import Iterable
from datetime import datetime

from bot.core.database.session import Session, from_millis
from bot.play.boards import store as board_store

_ROWS_AT_A_TIME = 50


async def of_every_server(db: Session) -> dict[int, datetime | None]:
    """When the bot was removed from each stored server, if it was."""
    rows = await db.rows("SELECT id, removed_at FROM servers")
    return {server_id: removed and from_millis(removed) for server_id, removed in rows}


async def mark(db: Session, server_ids: Iterable[int], removed_at: datetime | None) -> None:
    await db.run_many(
        "UPDATE servers SET removed_at = ? WHERE id = ?",
        [(removed_at, server_id) for server_id in server_ids],
    )


async def erase_some(db: Session, server_id: int) -> bool:
    """A little at a time, so that no move waits long. False once nothing is left."""
    for table in ("games", "contests"):
        rows = await db.rows(
            f"SELECT id, board_id FROM {table} WHERE server_id = ? LIMIT ?",
            server_id,
            _ROWS_AT_A_TIME,
        )
        if rows:
            await db.run_many(f"DELETE FROM {table} WHERE id = ?", [(row[0],) for row in rows])
            await board_store.drop_unused(db, {row[1] for row in rows})
            return True
    if row := await db.row(
        "SELECT kind, period FROM totals WHERE server_id = ? LIMIT 1", server_id
    ):
        await db.run(
            "DELETE FROM totals WHERE server_id = ? AND kind = ? AND period = ?", server_id, *row
        )
        return True
    # These hold in every place, so they go with the last one that a person plays in.
    for table in ("preferences", "challenge_refusals"):
        await db.run(
            f"""DELETE FROM {table}
                WHERE user_id IN (SELECT user_id FROM members WHERE server_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM members
                                WHERE user_id = {table}.user_id AND server_id != ?1)""",
            server_id,
        )
    await db.run("DELETE FROM servers WHERE id = ?", server_id)
    db.has_erased = True
    return False
