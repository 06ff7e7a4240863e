"""Which pacer a game has, and the lines that pacers play."""

import json

from bot.core.database.session import Session
from bot.play.players.data_store import THEIRS
from engine import Move
from engine.pacer import Line, TimedMove

EXPORTS = {"pacers": f"SELECT id AS game_id, pacer FROM games WHERE {THEIRS} AND pacer"}


async def target_of(db: Session, game_id: int) -> int | None:
    """A practice game's own, or its race's. None if nothing has been chosen."""
    target: int | None = await db.value(
        """SELECT coalesce(pacer, (SELECT pacer FROM races WHERE contest_id = games.contest_id))
           FROM games WHERE id = ?""",
        game_id,
    )
    return target


async def set_target(db: Session, game_id: int, target: int) -> None:
    await db.run("UPDATE games SET pacer = ? WHERE id = ?", target, game_id)


async def line(db: Session, board_id: int, target: int) -> Line | None:
    stored = await db.value(
        "SELECT line FROM pacer_lines WHERE board_id = ? AND target = ?", board_id, target
    )
    if stored is None:
        return None
    return tuple(TimedMove(Move(*move), share, score) for move, share, score in json.loads(stored))


async def keep_line(db: Session, board_id: int, seed: str, target: int, found: Line) -> None:
    """The board may have been erased during the search, and its id given to another."""
    await db.run(
        """INSERT OR IGNORE INTO pacer_lines (board_id, target, line)
           SELECT id, ?, ? FROM boards WHERE id = ? AND seed = ?""",
        target,
        json.dumps(found, separators=(",", ":")),
        board_id,
        seed,
    )
