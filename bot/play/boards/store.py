"""Boards, each stored beside its seed."""

from collections.abc import Iterable, Sequence

from bot.core.database.session import Row, Session
from bot.play.boards.model import Deal
from bot.play.totals import revision_store
from engine import Board, Move, stars
from engine.notation import move_name, read_moves

COLUMNS = (
    "boards.id AS board_id, boards.seed, boards.cells, boards.stars, boards.par, boards.typical"
)
# Only so many, so that no query slows as contests pile up.
_RECENT_CONTESTS = "SELECT id, scheduled, board_id FROM contests ORDER BY id DESC LIMIT 2000"


def from_row(row: Row) -> Deal:
    board = Board.from_line(row["cells"])
    return Deal(row["board_id"], row["seed"], board, row["stars"], row["par"], row["typical"])


async def keep(db: Session, seed: str, board: Board) -> Deal:
    sql = "INSERT OR IGNORE INTO boards (seed, cells, stars) VALUES (?, ?, ?)"
    await db.run(sql, seed, board.line, stars(board.total))
    deal = await by_seed(db, seed)
    assert deal
    return deal


async def by_seed(db: Session, seed: str) -> Deal | None:
    row = await db.row(f"SELECT {COLUMNS} FROM boards WHERE seed = ?", seed)
    return from_row(row) if row else None


async def next_unsolved_in_contest(db: Session) -> Deal | None:
    """The newest, but a board that a whole server plays before one that a few have chosen."""
    if await db.value("SELECT 1 FROM boards WHERE par IS NULL LIMIT 1") is None:
        return None
    row = await db.row(
        f"""SELECT {COLUMNS} FROM ({_RECENT_CONTESTS}) AS recent
            CROSS JOIN boards ON boards.id = board_id AND par IS NULL
            ORDER BY NOT scheduled, recent.id DESC LIMIT 1"""
    )
    return from_row(row) if row else None


async def next_unsolved_elsewhere(db: Session) -> Deal | None:
    """The newest board that `next_unsolved_in_contest` does not cover."""
    row = await db.row(
        f"""SELECT {COLUMNS} FROM boards
            WHERE par IS NULL AND id NOT IN (SELECT board_id FROM ({_RECENT_CONTESTS}))
            ORDER BY id DESC LIMIT 1"""
    )
    return from_row(row) if row else None


async def set_best_known(
    db: Session, deal: Deal, best_known: int, line: Sequence[Move], typical: int
) -> None:
    """The first best known score stands, so that a share of it never changes."""
    await db.run(
        "UPDATE boards SET par = ?, par_line = ?, typical = ? WHERE seed = ? AND par IS NULL",
        best_known,
        " ".join(map(move_name, line)),
        typical,
        deal.seed,
    )
    await revision_store.outdate_on_board(db, deal.id)


async def best_line(db: Session, deal: Deal) -> list[Move]:
    line = await db.value("SELECT par_line FROM boards WHERE id = ?", deal.id)
    return read_moves(line) if line else []


async def drop_unused(db: Session, board_ids: Iterable[int]) -> None:
    await db.run_many(
        """DELETE FROM boards WHERE id = ?1
           AND NOT EXISTS (SELECT 1 FROM games WHERE board_id = ?1)
           AND NOT EXISTS (SELECT 1 FROM contests WHERE board_id = ?1)""",
        [(board_id,) for board_id in board_ids],
    )
