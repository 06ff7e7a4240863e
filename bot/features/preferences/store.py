"""A player's settings, which follow them to every server."""

from bot.core.database.session import Session
from bot.play.players.model import Display


async def display(db: Session, user_id: int) -> Display:
    row = await db.row("SELECT text_board, portrait FROM preferences WHERE user_id = ?", user_id)
    return Display(bool(row["text_board"]), bool(row["portrait"])) if row else Display()


async def set_display(db: Session, user_id: int, chosen: Display) -> None:
    await db.run(
        """INSERT INTO preferences (user_id, text_board, portrait) VALUES (?1, ?2, ?3)
           ON CONFLICT (user_id) DO UPDATE SET text_board = ?2, portrait = ?3""",
        user_id,
        chosen.text_board,
        chosen.portrait,
    )


async def set_typist(db: Session, game_id: int, is_typist: bool) -> None:
    """For the game's player, unless they have just been erased."""
    await db.run(
        """INSERT INTO preferences (user_id, text_board, portrait, is_typist)
           SELECT user_id, 0, 0, ?2 FROM games WHERE id = ?1
           ON CONFLICT (user_id) DO UPDATE SET is_typist = ?2""",
        game_id,
        is_typist,
    )


async def is_ghost(db: Session, user_id: int) -> bool:
    return not await db.exists("SELECT 1 FROM preferences WHERE user_id = ? AND NOT ghost", user_id)


async def set_ghost(db: Session, user_id: int, ghost: bool) -> None:
    await db.run(
        """INSERT INTO preferences (user_id, text_board, portrait, ghost) VALUES (?1, 0, 0, ?2)
           ON CONFLICT (user_id) DO UPDATE SET ghost = ?2""",
        user_id,
        ghost,
    )
