"""A number for each ladder of a server, which rises whenever its finalised results change."""

from bot.core.database.session import Session
from bot.play.kinds import RULES, Ladder


async def outdate(db: Session, server_id: int, *ladders: Ladder | None) -> None:
    await db.run_many(
        """INSERT INTO ladders (server_id, ladder) VALUES (?, ?)
           ON CONFLICT (server_id, ladder) DO UPDATE SET revision = revision + 1""",
        [(server_id, ladder) for ladder in ladders if ladder],
    )


async def outdate_on_board(db: Session, board_id: int) -> None:
    """Wherever a contest on this board is already finalised."""
    for server_id, kind in await db.rows(
        "SELECT server_id, kind FROM contests WHERE board_id = ? AND finalised", board_id
    ):
        await outdate(db, server_id, RULES[kind].ladder)


async def revision(db: Session, server_id: int) -> int:
    """The sum over the server's ladders."""
    return int(await db.value("SELECT total(revision) FROM ladders WHERE server_id = ?", server_id))
