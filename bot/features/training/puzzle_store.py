"""The stock of puzzles, which all players share, and each player's first attempts."""

from collections.abc import Iterable
from datetime import datetime

from bot.core.database.session import Row, Session
from bot.features.training.model import Standing, StockedPuzzle
from bot.play.feature import Erasure
from bot.play.players import data_store
from bot.play.players.data_store import SERVER
from bot.play.players.model import Player
from engine import Board
from engine.puzzles.rating import FIRST_RATING

EXPORTS = {
    "puzzles": f"""SELECT {SERVER}, board, level, solved, rating, tried_at
                   FROM puzzle_attempts JOIN puzzles ON puzzles.id = puzzle_id
                   WHERE user_id = ?1 ORDER BY puzzle_attempts.id"""
}


async def get(db: Session, puzzle_id: int) -> StockedPuzzle | None:
    row = await db.row("SELECT * FROM puzzles WHERE id = ?", puzzle_id)
    return _from_row(row) if row else None


async def untried(db: Session, user_id: int, level: int, most: int) -> list[StockedPuzzle]:
    """Oldest first, so that a player who comes back finds the puzzle that they left."""
    rows = await db.rows(
        """SELECT * FROM puzzles WHERE level = ? AND NOT EXISTS (
               SELECT 1 FROM puzzle_attempts WHERE user_id = ? AND puzzle_id = puzzles.id)
           ORDER BY id LIMIT ?""",
        level,
        user_id,
        most,
    )
    return [_from_row(row) for row in rows]


async def add(db: Session, level: int, boards: Iterable[Board]) -> None:
    await db.run_many(
        "INSERT INTO puzzles (level, board) VALUES (?, ?)",
        [(level, board.line) for board in boards],
    )


async def standing(db: Session, user_id: int) -> Standing:
    # Beside max(), SQLite takes a bare column from that same row.
    ((_, rating, tried, solved),) = await db.rows(
        """SELECT max(id), rating, count(*), sum(solved) FROM puzzle_attempts
           WHERE user_id = ? AND rating NOT NULL""",
        user_id,
    )
    return Standing(rating, tried, solved) if tried else Standing(FIRST_RATING, 0, 0)


async def has_tried(db: Session, user_id: int, puzzle_id: int) -> bool:
    sql = "SELECT 1 FROM puzzle_attempts WHERE user_id = ? AND puzzle_id = ?"
    return await db.exists(sql, user_id, puzzle_id)


async def add_attempt(
    db: Session, player: Player, puzzle_id: int, solved: bool, rating: int | None, now: datetime
) -> None:
    await db.run(
        """INSERT INTO puzzle_attempts (server_id, user_id, puzzle_id, solved, rating, tried_at)
           VALUES (?, ?, ?, ?, ?, ?)""",
        player.server_id,
        player.user_id,
        puzzle_id,
        solved,
        rating,
        now,
    )


def _from_row(row: Row) -> StockedPuzzle:
    return StockedPuzzle(row["id"], row["level"], Board.from_line(row["board"]))


async def erase(db: Session, erasure: Erasure) -> None:
    await data_store.erase_dated(db, erasure, "puzzle_attempts", "tried_at")
