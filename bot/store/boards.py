"""Boards, each stored beside its seed."""

from dataclasses import dataclass

from bot.store.session import Row, Session
from engine import Board

COLUMNS = "boards.id AS board_id, boards.seed, boards.cells, boards.stars"


@dataclass(frozen=True, slots=True)
class Deal:
    """A board that the bot has dealt."""

    id: int
    seed: str
    board: Board
    stars: int


def from_row(row: Row) -> Deal:
    return Deal(row["board_id"], row["seed"], Board.from_line(row["cells"]), row["stars"])


async def keep(db: Session, seed: str, board: Board, stars: int) -> Deal:
    await db.run(
        "INSERT OR IGNORE INTO boards (seed, cells, stars) VALUES (?, ?, ?)",
        seed,
        board.line,
        stars,
    )
    return from_row((await db.rows(f"SELECT {COLUMNS} FROM boards WHERE seed = ?", seed))[0])
