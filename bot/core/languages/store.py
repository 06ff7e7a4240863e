"""The languages that servers and players have chosen, as codes such as `ko`."""

from bot.core.database.session import Session


async def of_servers(db: Session) -> dict[int, str]:
    rows = await db.rows("SELECT id, language FROM servers WHERE language NOT NULL")
    return dict(map(tuple, rows))


async def of_users(db: Session) -> dict[int, str]:
    rows = await db.rows("SELECT user_id, language FROM preferences WHERE language NOT NULL")
    return dict(map(tuple, rows))


async def set_for_server(db: Session, server_id: int, code: str) -> None:
    await db.run("UPDATE servers SET language = ? WHERE id = ?", code, server_id)


async def set_for_user(db: Session, user_id: int, code: str | None) -> None:
    await db.run(
        """INSERT INTO preferences (user_id, text_board, portrait, language) VALUES (?1, 0, 0, ?2)
           ON CONFLICT (user_id) DO UPDATE SET language = ?2""",
        user_id,
        code,
    )
